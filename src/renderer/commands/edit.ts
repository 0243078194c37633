import { inTurn } from '@/shared/edits/edit';
import { duplicateEffect, removeEffect } from '@/shared/edits/effects';
import { removeKeys } from '@/shared/edits/keys';
import { duplicateLayers, removeLayers } from '@/shared/edits/layers';
import type { RequestInput } from '@/shared/ipc';
import { ask } from '../bridge';
import { useClipboard } from '../stores/document/clipboard';
import { useDocument } from '../stores/document/document';
import { useEyedropper } from '../stores/viewer/eyedropper';
import { useKeyTargets } from '../stores/shell/key-targets';
import { usePanels } from '../stores/shell/panels';
import { useSelection } from '../stores/document/selection';
import { useViewer } from '../stores/viewer/viewer';
import { isTyping } from './focus';
import { section } from './section';

/** In a text field, a menu item acts on the text. */
const orInText = (native: RequestInput<'editor:native-edit'>, run: () => unknown) => () =>
  isTyping() ? ask('editor:native-edit', native) : run();

/** These act on the narrowest thing in hand: what was last touched, then keys, then a node, then layers. */
export function editCommands() {
  const clipboard = useClipboard();
  const doc = useDocument();
  const eyedropper = useEyedropper();
  const panels = usePanels();
  const selection = useSelection();
  const targets = useKeyTargets();
  const viewer = useViewer();
  const isEditable = () => selection.unlockedIds.length > 0;

  function remove(): void {
    const { layer, effect, keys } = selection;
    if (targets.current.remove) targets.current.remove();
    else if (keys.length > 0) {
      doc.apply('Delete keyframes', inTurn(keys.map(({ property, times }) => removeKeys(property, times))));
    } else if (effect && selection.isEditable) doc.apply('Delete node', removeEffect(layer!.id, effect.id));
    else if (selection.isOnLayers) doc.apply('Delete layer', removeLayers(selection.unlockedIds));
  }

  function duplicate(): void {
    const { layer, effect } = selection;
    if (effect && selection.isEditable) doc.apply('Duplicate node', duplicateEffect(layer!.id, effect.id));
    else selection.selectingNew(() => doc.apply('Duplicate layer', duplicateLayers(selection.unlockedIds)));
  }

  function copy(): Promise<void> {
    clipboard.copy();
    return ask('editor:native-edit', 'copy');
  }

  function cut(): void {
    void copy();
    remove();
  }

  function stepBack(): void {
    if (eyedropper.request) eyedropper.stop();
    else if (viewer.tool !== 'move') viewer.tool = 'move';
    else if (!selection.isOnLayers) selection.selectNode(undefined);
    else selection.selectLayers([]);
  }

  const selectAll = () => selection.selectLayers(doc.project.layers.map(({ id }) => id));

  return [
    section({
      'edit.undo': {
        label: 'Undo',
        shortcuts: ['CmdOrCtrl+Z'],
        isEnabled: () => Boolean(targets.current.undo ?? doc.undoLabel),
        run: orInText('undo', () => (targets.current.undo ?? doc.undo)()),
      },
      'edit.redo': {
        label: 'Redo',
        shortcuts: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
        isEnabled: () => Boolean(targets.current.redo ?? doc.redoLabel),
        run: orInText('redo', () => (targets.current.redo ?? doc.redo)()),
      },
    }),
    section({
      'edit.cut': { label: 'Cut', shortcuts: ['CmdOrCtrl+X'], run: orInText('cut', cut) },
      'edit.copy': { label: 'Copy', shortcuts: ['CmdOrCtrl+C'], run: orInText('copy', copy) },
      // Only a real paste event carries the files and pictures on the system's clipboard.
      'edit.paste': { label: 'Paste', shortcuts: ['CmdOrCtrl+V'], run: () => ask('editor:native-edit', 'paste') },
      'edit.duplicate': { label: 'Duplicate', shortcuts: ['CmdOrCtrl+D'], isEnabled: isEditable, run: duplicate },
      'edit.delete': {
        label: 'Delete',
        shortcuts: ['Delete', 'Backspace'],
        isEnabled: () => isEditable() || selection.keys.length > 0 || Boolean(targets.current.remove),
        run: remove,
      },
      'edit.rename': {
        label: 'Rename',
        shortcuts: ['F2'],
        isEnabled: () => selection.isEditable,
        run: () => (panels.renamingId = (selection.effect ?? selection.layer)!.id),
      },
    }),
    section({
      'edit.selectAll': { label: 'Select All', shortcuts: ['CmdOrCtrl+A'], run: orInText('selectAll', selectAll) },
      'edit.deselect': { label: 'Deselect', shortcuts: ['Escape'], run: stepBack },
    }),
  ];
}
