import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { ExportOrder, ExportProgress } from '@/shared/export';
import { scaleToFit } from '@/shared/geometry';
import { describeFiles } from '@/shared/paths';
import { ask, onEvent } from '../../bridge';
import { findFlaws } from '../../export/flaws';
import { useDocument } from '../document/document';
import { useEffectFiles } from '../document/effect-files';
import { useMedia } from '../document/media';
import { useExportChoices, type Wish } from './export-choices';
import { useNotices } from './notices';
import { usePanels } from './panels';
import { usePlayback } from '../timeline/playback';
import { readPicture, useRendering } from '../viewer/rendering';

const GLANCE = { width: 160, height: 160 };
const NEARLY_OPAQUE = 128;

interface Attempt {
  readonly wish: Wish;
  /** The flaws that the artist was shown, and went on with. */
  readonly accepted: readonly string[];
}

/** Exports run in a window of their own, so the editor goes on working. */
export const useExporting = defineStore('exporting', () => {
  const choices = useExportChoices();
  const doc = useDocument();
  const effectFiles = useEffectFiles();
  const media = useMedia();
  const notices = useNotices();
  const panels = usePanels();
  const playback = usePlayback();
  const rendering = useRendering();
  /** Undefined unless an export is running. */
  const progress = shallowRef<ExportProgress>();
  /** The open project's last export that got under way, however it ended. */
  const last = shallowRef<Attempt>();
  const canRepeat = computed(() => last.value !== undefined && !progress.value);
  let underWay: { attempt: Attempt | undefined } | undefined;

  onEvent('export:progress', (reported) => {
    if (!underWay) return;
    [progress.value, last.value] = [reported, underWay.attempt];
  });

  const flawsOf = (order: ExportOrder) =>
    findFlaws(order, { infoOf: media.infoOf, problemOf: media.problemOf, problemOfEffectFile: effectFiles.problemOf });

  async function send(request: 'export:run' | 'export:again', wish: Wish): Promise<void> {
    if (underWay) return;
    playback.pause();
    const order = choices.orderFor(wish);
    underWay = { attempt: { wish, accepted: flawsOf(order).map(({ text }) => text) } };
    const paths = await notices.attempt(() => ask(request, order));
    const hasStarted = progress.value !== undefined;
    [underWay, progress.value] = [undefined, undefined];
    // An error must not be left behind the dialog, but a cancelled file dialog returns to it.
    if ((hasStarted || !paths) && panels.dialog === 'export') panels.dialog = undefined;
    if (!paths?.length) return;
    notices.show({
      text: `Exported ${describeFiles(paths)}.`,
      action: { label: 'Show in folder', run: () => ask('export:reveal') },
      applies: () => !progress.value,
    });
  }

  const run = (wish: Wish) => send('export:run', wish);

  /** No dialog shows the flaws, so those that came since the last export are asked about. */
  function repeat(): void {
    const { wish, accepted } = last.value!;
    const flaws = flawsOf(choices.orderFor(wish));
    const blocking = flaws.filter(({ blocks }) => blocks).map(({ text }) => text);
    if (blocking.length > 0) throw new Error(['Nothing was exported.', ...blocking].join('\n'));
    panels.confirm({
      label: 'Export',
      title: 'Export again, as things are?',
      changes: flaws.map(({ text }) => text).filter((text) => !accepted.includes(text)),
      run: () => send('export:again', wish),
    });
  }

  const cancel = () => ask('export:cancel');

  /** An export that is running goes on, but can no longer be repeated. */
  function forgetProject(): void {
    last.value = undefined;
    if (underWay) underWay.attempt = undefined;
    choices.reset();
  }

  /** Judged from a small copy of the frame at the playhead. */
  const showsTransparency = () =>
    rendering.withScene(
      { scale: Math.min(1, scaleToFit(doc.project, GLANCE)), isDraft: true },
      async (scene, gpu, frame) => {
        const { data } = await readPicture(gpu, scene.picture, frame);
        return data.some((byte, index) => index % 4 === 3 && byte < NEARLY_OPAQUE);
      },
    );

  return { showsTransparency, progress, canRepeat, flawsOf, run, repeat, cancel, forgetProject };
});
