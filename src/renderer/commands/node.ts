import { isEqual } from 'es-toolkit';
import { forAnyShot } from '@/shaders/core/findings';
import { screenKey } from '@/shaders/effects/screen-key';
import { effectCatalog } from '@/shaders/registry';
import { updateEffect } from '@/shared/edits/edit';
import { moveEffect } from '@/shared/edits/effects';
import { portableEffects, withInnerWiresOnly } from '@/shared/edits/looks';
import { effectLabel } from '@/shared/effect-spec';
import { isEmpty } from '@/shared/geometry';
import { fileName, fileStem } from '@/shared/paths';
import { withValues } from '@/shared/variants';
import { ask } from '../bridge';
import { useClipboard } from '../stores/document/clipboard';
import { useDocument } from '../stores/document/document';
import { useEffects } from '../stores/document/effects';
import { useGeometry } from '../stores/document/geometry';
import { useNotices } from '../stores/shell/notices';
import { usePanels, type Action } from '../stores/shell/panels';
import { useSelection } from '../stores/document/selection';
import { useViewer } from '../stores/viewer/viewer';
import { section } from './section';

export function nodeCommands() {
  const clipboard = useClipboard();
  const doc = useDocument();
  const effects = useEffects();
  const geometry = useGeometry();
  const notices = useNotices();
  const panels = usePanels();
  const selection = useSelection();
  const viewer = useViewer();
  const isEditable = () => selection.isEditable;
  const hasNode = () => selection.isEditable && selection.effect !== undefined;
  const hasEffects = () => Boolean(selection.layer?.effects.length);

  const moving = (label: string, shortcut: string, gapOffset: number): Action => ({
    label,
    shortcuts: [shortcut],
    isEnabled: hasNode,
    run() {
      const [layer, effect] = [selection.layer!, selection.effect!];
      doc.apply('Move node', moveEffect(layer.id, effect.id, layer.effects.indexOf(effect) + gapOffset));
    },
  });

  function savePreset(): void {
    const layer = selection.layer!;
    const nodes = portableEffects(layer).map((effect) =>
      withValues(effect, forAnyShot(effectCatalog.get(effect.type))),
    );
    const changes = nodes
      .filter((node) => !isEqual(withInnerWiresOnly(node), node))
      .map(
        (node) =>
          `${effectLabel(node, effectCatalog)} is wired to something outside the preset, and would lose that wire.`,
      );
    async function run(): Promise<void> {
      const size = isEmpty(geometry.sizeOf(layer)) ? undefined : geometry.sizeOf(layer);
      const path = await ask('preset:save', {
        name: fileStem(layer.name),
        preset: { size, effects: nodes.map(withInnerWiresOnly) },
      });
      if (path) notices.show({ text: `Saved ${fileName(path)}.` });
    }
    panels.confirm({ label: 'Save preset', changes, run: () => notices.attempt(run) });
  }

  return [
    section({
      'node.add': {
        label: 'Add Effect…',
        shortcuts: ['Tab', 'Shift+A'],
        isEnabled: isEditable,
        run: () => (panels.dialog = 'effects'),
      },
      'node.removeBackground': {
        label: 'Remove Background',
        isEnabled: isEditable,
        run: () => effects.add(screenKey),
      },
    }),
    section({
      'node.bypass': {
        label: 'Bypass Node',
        shortcuts: ['B'],
        isEnabled: hasNode,
        isChecked: () => selection.effect?.enabled === false,
        run: () =>
          doc.apply('Bypass node', updateEffect(selection.effect!.id, { enabled: !selection.effect!.enabled })),
      },
      'node.view': {
        label: 'View Node',
        shortcuts: ['E'],
        isEnabled: () => selection.effect !== undefined,
        isChecked: () => selection.effect !== undefined && viewer.viewedNode === selection.effect,
        run: () => viewer.toggleViewedNode(selection.effect!.id),
      },
      'node.reset': { label: 'Reset Node', isEnabled: hasNode, run: () => effects.reset(selection.effect!) },
      'node.moveUp': moving('Move Node Up', 'Alt+Up', -1),
      'node.moveDown': moving('Move Node Down', 'Alt+Down', 2),
    }),
    section({
      'node.copyAll': {
        label: 'Copy All Effects',
        shortcuts: ['CmdOrCtrl+Shift+C'],
        isEnabled: hasEffects,
        run() {
          clipboard.copyAllEffects();
          return ask('editor:native-edit', 'copy');
        },
      },
      'node.presets': {
        label: 'Browse Presets…',
        shortcuts: ['CmdOrCtrl+P'],
        isEnabled: isEditable,
        run: () => (panels.dialog = 'presets'),
      },
      'node.savePreset': { label: 'Save as Preset…', isEnabled: hasEffects, run: savePreset },
    }),
  ];
}
