import { noop, once, pick, throttle } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { chain, type Matrix, type Point, type Size } from '@/shared/geometry';
import { mapLayers } from '@/shared/layer-tree';
import type { Id, Project } from '@/shared/project';
import type { Moment } from '@/shared/time';
import type { FramePlan } from '../../engine/plan/ask';
import { coalesce } from '../../player/coalesce';
import { Frames, type Drawn, type Quality } from '../../player/frames';
import { fullDraftScale, Pace } from '../../player/pace';
import { Reel } from '../../player/reel';
import { useDocument } from '../document/document';
import { useMedia } from '../document/media';
import { useSelection } from '../document/selection';
import { useDerived } from '../shell/derived';
import { usePlayback } from '../timeline/playback';
import { useEyedropper } from './eyedropper';
import { present } from './presenting';
import { useRendering, type Gpu } from './rendering';
import { useScopes } from './scopes';
import { useViewer } from './viewer';
import { useViewport } from './viewport';

/** A drag that rests this long gets its picture at full quality. */
const REST_MS = 250;
const GESTURE_FRAME_MS = 35;
/** Playback waits for a picture that takes this long. */
const STALL_MS = 600;
/** The marks on the ruler need not keep up with each frame. */
const MARKING_MS = 200;

/** Where a layer lies in the frame that is on screen. */
export interface Layout {
  readonly size: Size;
  readonly matrix: Matrix;
}

const layoutsOf = ({ layers }: FramePlan) =>
  new Map(
    layers
      .entries()
      .map(([id, { size, matrix, space }]): [Id, Layout] => [id, { size, matrix: chain(matrix, space.matrix) }]),
  );

/** With no ids, on every layer. */
const withoutEffects = (project: Project, ids: readonly Id[]) =>
  mapLayers(project, (layer) => (ids.length === 0 || ids.includes(layer.id) ? { ...layer, effects: [] } : layer));

/** Milliseconds from `start` until the GPU has drawn what was asked of it. A lost context is met by the next frame. */
async function timeUntilFinished(gpu: Gpu, start: number, frame: number, { scale, quality }: Drawn): Promise<number> {
  const sentAt = performance.now();
  await gpu.finished().catch(noop);
  // For a profiler and the benchmarks, whose observers get it even though it is cleared.
  const { duration } = performance.measure('preview', { start, detail: { frame, scale, quality, sentAt } });
  performance.clearMeasures('preview');
  return duration;
}

/** Keeps the viewer's canvas up to date. It draws only when something has changed. */
export const usePreview = defineStore('preview', () => {
  const derived = useDerived();
  const doc = useDocument();
  const eyedropper = useEyedropper();
  const media = useMedia();
  const playback = usePlayback();
  const rendering = useRendering();
  const scopes = useScopes();
  const selection = useSelection();
  const viewer = useViewer();
  const viewport = useViewport();

  /** Each costs something else, so each finds a resolution of its own. */
  const paces = { playing: new Pace(), playingCached: new Pace(), dragging: new Pace() };
  const layouts = shallowRef<ReadonlyMap<Id, Layout>>(new Map());
  const problems = shallowRef<Drawn['problems']>(new Map());
  const cachedRuns = shallowRef<readonly (readonly [number, number])[]>([]);
  /** Below 1 while playback cannot keep up at the size shown. */
  const resolution = ref(1);
  /** True once the picture on screen is current and at full quality. */
  const isSettled = ref(false);
  let shown: Drawn | undefined;
  let isResting = false;
  let restTimer: ReturnType<typeof setTimeout> | undefined;
  let finishing: Promise<number> | undefined;

  const isDragging = computed(() => doc.isInGesture || playback.isScrubbing);
  const inspection = computed(() => eyedropper.inspection ?? viewer.inspection);
  const shownScale = computed(() => Math.min(1, viewport.zoom));
  const cachedScale = computed(() => fullDraftScale(shownScale.value));

  const player = once(async () => {
    const services = { ...pick(derived, ['scheduler', 'workshop', 'proxies']), engine: await rendering.engine() };
    return { services, frames: new Frames(services) };
  });
  /** A file that has changed gives its frames new keys. */
  const reel = computed(() => {
    const [project] = [doc.shown, media.revision];
    return once(async () => new Reel(project, (await player()).services));
  });

  const markCached = throttle(async () => {
    cachedRuns.value = (await player()).frames.cachedRuns(await reel.value(), cachedScale.value);
  }, MARKING_MS);

  function qualityNow(): Quality {
    if (playback.isPlaying) return 'passing';
    return !isDragging.value || isResting ? 'full' : playback.isScrubbing ? 'passing' : 'draft';
  }

  async function presentWithWipe(gpu: Gpu, drawn: Drawn, moment: Moment): Promise<void> {
    if (viewer.wipe === undefined) return present(gpu, drawn, undefined);
    const { scale, quality } = drawn;
    const options = { scale, moment, isDraft: quality !== 'full', usesProxies: quality === 'passing' };
    const project = withoutEffects(doc.shown, selection.ids);
    await rendering.withScene({ ...options, project }, ({ picture }) => present(gpu, drawn, picture));
  }

  async function draw(): Promise<void> {
    if (doc.isEmpty || viewport.deviceSize.width === 0) return;
    const [{ frames, services }, current] = [await player(), await reel.value()];
    const { gpu } = services.engine;
    const { frame, moment, speed, isPlaying, transport } = playback;
    const [began, quality] = [performance.now(), qualityNow()];
    const pace = isPlaying ? paces.playing : paces.dragging;
    const scale = quality === 'full' ? shownScale.value : pace.draftScale(shownScale.value);
    gpu.bakeValues(isPlaying);
    const stalling = setInterval(() => transport.waitForPicture(), STALL_MS);
    const { drawn, plan, decodingMs } = await frames
      .deliver(current, {
        frame,
        quality,
        scale,
        speed,
        cachedScale: cachedScale.value,
        cachedResolution: isPlaying ? paces.playingCached.resolution : 1,
        inspection: inspection.value,
        isWorthKeeping: !doc.isInGesture,
      })
      .finally(() => clearInterval(stalling));
    await presentWithWipe(gpu, drawn, moment);
    [shown, layouts.value, problems.value] = [drawn, layoutsOf(plan), drawn.problems];

    // In playback, the next frame is decoded and sent while this one is drawn.
    const earlier = finishing;
    finishing = timeUntilFinished(gpu, began, frame, drawn);
    await (isPlaying ? earlier : finishing);
    const totalMs = performance.now() - began;
    const cost = decodingMs === undefined ? undefined : { decodingMs, totalMs };
    const judged = cost ? pace : isPlaying ? paces.playingCached : undefined;
    // Slowed playback keeps one resolution, or the frames that it caches would flicker between several.
    if (quality !== 'full' && !playback.isSlowed) {
      const allowedMs = isPlaying ? 1000 / playback.fps : GESTURE_FRAME_MS;
      // Only a frame that held up the next was too slow, but only its whole time shows whether there is room for more.
      void finishing.then((wholeMs) => judged?.record(Math.max(totalMs, Math.min(wholeMs, allowedMs)), allowedMs));
    }
    if (isPlaying)
      transport.keepPaceWith({ frame, cost }, (later) => frames.isCached(current, later, cachedScale.value));
    resolution.value = playback.isPlaying ? Math.min(1, drawn.scale / cachedScale.value) : 1;
    markCached();
    await scopes.measure(gpu, drawn.picture, drawn.frame, quality !== 'full');
  }

  /** The straight RGBA bytes that are on show at a point of the canvas. */
  async function readShown([x, y]: Point): Promise<Uint8Array | undefined> {
    const { gpu } = await rendering.engine();
    if (!isSettled.value || !shown) return undefined;
    return gpu.readPixels(shown.picture, {
      x: Math.floor(x * shown.scale),
      y: Math.floor(y * shown.scale),
      width: 1,
      height: 1,
    });
  }

  function fail(error: unknown): Promise<void> {
    // Slowed playback moves on only when a picture is drawn.
    if (playback.isSlowed) playback.pause();
    return rendering.reportFailure(error);
  }

  const drawLatest = coalesce(() => draw().catch(fail));

  async function redraw(): Promise<void> {
    isSettled.value = false;
    await drawLatest();
    isSettled.value = qualityNow() === 'full';
  }

  function rest(): void {
    isResting = true;
    void redraw();
  }

  watch(
    () => [
      [reel.value, JSON.stringify(inspection.value), rendering.restorations],
      [playback.frame, playback.isPlaying, playback.isSlowed, isDragging.value, scopes.isOpen],
      [viewport.toDevice, viewport.deviceSize, viewer.channel, viewer.backdrop],
      viewer.wipe !== undefined && [viewer.wipe, selection.ids],
    ],
    () => {
      isResting = false;
      clearTimeout(restTimer);
      if (isDragging.value) restTimer = setTimeout(rest, REST_MS);
      void redraw();
    },
    { immediate: true },
  );

  watch(reel, () => (cachedRuns.value = []));
  watch(
    [reel, cachedScale, () => derived.clearings, () => !playback.isPlaying && !isDragging.value && playback.frame],
    async ([open, scale, , frame], _, onCleanup) => {
      if (frame === false || doc.isEmpty || !(scale > 0)) return;
      const cancel = new AbortController();
      onCleanup(() => cancel.abort());
      // Whatever stops it here stops the viewer too, which says why.
      await open()
        .then((current) => current.prepare(frame, scale, cancel.signal, markCached))
        .catch(noop);
    },
  );

  return { layouts, problems, cachedRuns, resolution, isSettled, readShown };
});
