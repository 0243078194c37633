import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import { catalog } from '@/shaders/registry';
import { keyedProperties } from '@/shared/edits/properties';
import type { ExportProgress, ExportSettings } from '@/shared/export';
import { scaleToFit } from '@/shared/geometry';
import { fileName } from '@/shared/paths';
import { ask, onEvent } from '../../bridge';
import { useDocument } from '../document/document';
import { useMedia } from '../document/media';
import { useNotices } from './notices';
import { usePanels } from './panels';
import { usePlayback } from '../timeline/playback';
import { readPicture, useRendering } from '../viewer/rendering';

const GLANCE = { width: 160, height: 160 };
const NEARLY_OPAQUE = 128;

const describeWritten = ([first, ...others]: readonly string[]): string =>
  `Exported ${fileName(first!)}${others.length > 0 ? ` and ${others.length} more` : ''}.`;

/** Exports run in a window of their own, so the editor goes on working. */
export const useExporting = defineStore('exporting', () => {
  const doc = useDocument();
  const media = useMedia();
  const notices = useNotices();
  const panels = usePanels();
  const playback = usePlayback();
  const rendering = useRendering();
  /** Undefined unless an export is running. */
  const progress = shallowRef<ExportProgress>();
  const canRepeat = ref(false);
  /** What the dialog was last used for, which it offers first. */
  const lastTarget = ref<string>();
  let isRunning = false;

  onEvent('export:progress', (reported) => isRunning && (progress.value = reported));

  async function follow(job: Promise<string[]>): Promise<void> {
    playback.pause();
    isRunning = true;
    const paths = await notices.attempt(() => job);
    const hasStarted = progress.value !== undefined;
    [isRunning, progress.value] = [false, undefined];
    // An error must not be left behind the dialog, but a cancelled file dialog returns to it.
    if ((hasStarted || !paths) && panels.dialog === 'export') panels.dialog = undefined;
    if (!paths?.length) return;
    canRepeat.value = true;
    notices.show({
      text: describeWritten(paths),
      action: { label: 'Show in folder', run: () => ask('export:reveal') },
      applies: () => !progress.value,
    });
  }

  const run = (settings: ExportSettings, eachVariant: boolean) =>
    follow(ask('export:run', { project: doc.project, settings, variants: eachVariant ? 'each' : doc.variant?.id }));

  const repeat = () => follow(ask('export:again', { project: doc.project }));
  const cancel = () => ask('export:cancel');

  const doesAnythingMove = () =>
    [...doc.layers.values()].some(
      (layer) => media.infoOf(layer)?.duration || keyedProperties(layer, catalog).length > 0,
    );

  /** Judged from a small copy of the frame at the playhead. */
  const showsTransparency = () =>
    rendering.withScene(
      { scale: Math.min(1, scaleToFit(doc.project, GLANCE)), isDraft: true },
      async (scene, gpu, frame) => {
        const { data } = await readPicture(gpu, scene.picture, frame);
        return data.some((byte, index) => index % 4 === 3 && byte < NEARLY_OPAQUE);
      },
    );

  return { doesAnythingMove, showsTransparency, progress, canRepeat, lastTarget, run, repeat, cancel };
});
