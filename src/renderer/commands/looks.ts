import { fileName, fileStem } from '@/shared/paths';
import { ask } from '../bridge';
import { useDocument } from '../stores/document/document';
import { useNotices } from '../stores/shell/notices';
import type { Action } from '../stores/shell/panels';
import { usePlayback } from '../stores/timeline/playback';
import { useRendering } from '../stores/viewer/rendering';
import { useSelection } from '../stores/document/selection';
import { section } from './section';

const LOOK_FORMATS = {
  cube: { label: 'LUT', extension: 'cube' },
  unity: { label: 'Unity shader', extension: 'shader' },
  godot: { label: 'Godot shader', extension: 'gdshader' },
} as const;

type LookFormat = keyof typeof LOOK_FORMATS;

/** These take the selected layer's effects to other tools. */
export function lookCommands() {
  const doc = useDocument();
  const notices = useNotices();
  const playback = usePlayback();
  const rendering = useRendering();
  const selection = useSelection();

  async function save(format: LookFormat): Promise<void> {
    const { id, name } = selection.layer!;
    const { label, extension } = LOOK_FORMATS[format];
    const { exportLook } = await import('../export/look');
    const { text, skipped } = await exportLook(await rendering.engine(), doc.shown, id, playback.moment, format);
    const path = await ask('files:save-text', { title: `Export ${label}`, name: fileStem(name), extension, text });
    if (!path) return;
    notices.show({ text: `Exported ${fileName(path)}.` });
    if (skipped.length > 0) notices.show({ text: `Left out of the ${label}: ${skipped.join(', ')}.`, isError: true });
  }

  const saving = (format: LookFormat): Action => ({
    label: `Export Look as ${LOOK_FORMATS[format].label}…`,
    isEnabled: () => Boolean(selection.layer?.effects.length),
    run: () => save(format),
  });

  return [
    section({
      'node.exportCube': saving('cube'),
      'node.exportUnity': saving('unity'),
      'node.exportGodot': saving('godot'),
    }),
  ];
}
