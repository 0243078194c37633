import { screenKey } from '@/shaders/effects/screen-key';
import { effectCatalog } from '@/shaders/registry';
import { withoutLayerWires } from '@/shared/edits/copies';
import { updateEffect } from '@/shared/edits/edit';
import { moveEffect, resetEffect } from '@/shared/edits/effects';
import { fileName, fileStem } from '@/shared/paths';
import { ask } from '../bridge';
import { useClipboard } from '../stores/clipboard';
import { useDocument } from '../stores/document';
import { useEffects } from '../stores/effects';
import { forAnyShot } from '../stores/findings';
import { useNotices } from '../stores/notices';
import { usePanels, type Action } from '../stores/panels';
import { useSelection } from '../stores/selection';
import { useViewer } from '../stores/viewer';
import { section } from './section';

export function nodeCommands() {
  const clipboard = useClipboard();
  const doc = useDocument();
  const effects = useEffects();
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

  async function savePreset(): Promise<void> {
    const name = fileStem(selection.layer!.name);
    const path = await ask('preset:save', {
      name,
      preset: { effects: withoutLayerWires(selection.layer!.effects).map(forAnyShot) },
    });
    if (path) notices.show({ text: `Saved ${fileName(path)}.` });
  }

  function reset(): void {
    const { id, type } = selection.effect!;
    const record = effectCatalog.get(type);
    if (record) doc.apply('Reset node', resetEffect(id, record));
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
      'node.reset': { label: 'Reset Node', isEnabled: hasNode, run: reset },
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
