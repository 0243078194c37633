import { noop } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Matrix, Point, Size } from '@/shared/geometry';
import { mapLayers } from '@/shared/layer-tree';
import type { Id, Project } from '@/shared/project';
import type { Scene, SceneOptions } from '../../engine/scene';
import { coalesce } from '../../player/coalesce';
import { useDocument } from '../document/document';
import { useEyedropper } from './eyedropper';
import { FrameCache, type CachedFrame } from '../../player/frame-cache';
import { useMedia } from '../document/media';
import { Pace } from '../../player/pace';
import { usePlayback } from '../timeline/playback';
import { present, type ScaledPicture } from './presenting';
import { useRendering, type Gpu } from './rendering';
import { useScopes } from './scopes';
import { useSelection } from '../document/selection';
import { shownPicture, type Inspection } from '../../player/shown-picture';
import { useViewer } from './viewer';
import { useViewport } from './viewport';

const CACHE_BUDGET = 512 * 2 ** 20;
/** A drag that rests this long gets its picture at full quality. */
const REST_MS = 250;
const GESTURE_FRAME_MS = 35;
/** Playback waits for a picture that takes this long. */
const STALL_MS = 600;

/** Where a layer lies in the frame that is on screen. */
export interface Layout {
  readonly size: Size;
  readonly matrix: Matrix;
  /** Why a node was left out, by its id. */
  readonly problems: ReadonlyMap<Id, string>;
}

interface Drawn extends ScaledPicture, CachedFrame {
  readonly isDraft: boolean;
  readonly layouts: ReadonlyMap<Id, Layout>;
}

interface Content {
  readonly project: Project;
  readonly inspection: Inspection | undefined;
  /** While these stay the same, so do the frames. */
  readonly facts: readonly unknown[];
}

const layoutsOf = (scene: Scene) =>
  new Map(
    [...scene.layers].map(([id, { size, matrix, nodes }]): [Id, Layout] => {
      const problems = [...nodes].flatMap(([nodeId, { problem }]) => (problem ? [[nodeId, problem] as const] : []));
      return [id, { size, matrix, problems: new Map(problems) }];
    }),
  );

/** With no ids, on every layer. */
const withoutEffects = (project: Project, ids: readonly Id[]) =>
  mapLayers(project, (layer) => (ids.length === 0 || ids.includes(layer.id) ? { ...layer, effects: [] } : layer));

/** Milliseconds from `start` until the GPU has drawn what was asked of it. A lost context is met by the next frame. */
async function timeUntilFinished(gpu: Gpu, start: number, shown: { frame: number; scale: number }): Promise<number> {
  const sentAt = performance.now();
  await gpu.finished().catch(noop);
  // For a profiler and the benchmarks, whose observers get it even though it is cleared.
  const { duration } = performance.measure('preview', { start, detail: { ...shown, sentAt } });
  performance.clearMeasures('preview');
  return duration;
}

/** Keeps the viewer's canvas up to date. It draws only when something has changed. */
export const usePreview = defineStore('preview', () => {
  const doc = useDocument();
  const eyedropper = useEyedropper();
  const media = useMedia();
  const playback = usePlayback();
  const rendering = useRendering();
  const scopes = useScopes();
  const selection = useSelection();
  const viewer = useViewer();
  const viewport = useViewport();

  const cache = new FrameCache<Drawn>(CACHE_BUDGET);
  /** Playing must also decode, so it finds a resolution of its own. */
  const paces = { playing: new Pace(), dragging: new Pace() };
  const layouts = shallowRef<ReadonlyMap<Id, Layout>>(new Map());
  const cachedRuns = shallowRef<readonly (readonly [number, number])[]>([]);
  /** Below 1 while playback cannot keep up at the size shown. */
  const resolution = ref(1);
  /** True once the picture on screen is current and at full quality. */
  const isSettled = ref(false);
  let shownFrame = 0;
  let isResting = false;
  let restTimer: ReturnType<typeof setTimeout> | undefined;
  let cachedContent: unknown;
  let finishing: Promise<number> | undefined;

  const isDragging = computed(() => doc.isInGesture || playback.isScrubbing);
  const inspection = computed(() => eyedropper.inspection ?? viewer.inspection);
  /** All that a frame's picture depends on, apart from its time and quality. */
  const content = computed<Content>((before) => {
    const { layers, width, height, fps, background } = doc.shown;
    const facts = [
      layers,
      width,
      height,
      fps,
      background,
      JSON.stringify(inspection.value),
      media.revision,
      rendering.restorations,
    ];
    const isSame = before?.facts.every((fact, index) => fact === facts[index]);
    return isSame ? before! : { project: doc.shown, inspection: inspection.value, facts };
  });

  const sceneOptions = (scale: number, isDraft: boolean): SceneOptions => ({
    scale,
    isDraft,
    alsoPlan: inspection.value?.layerId ? [inspection.value.layerId] : [],
  });

  /** `decodingMs` is how long it waited for its files, and undefined if it came from the cache. */
  async function drawFrame(scale: number, isDraft: boolean): Promise<{ drawn: Drawn; decodingMs?: number }> {
    const [wanted, number, began] = [content.value, playback.frame, performance.now()];
    if (wanted !== cachedContent) cache.clear();
    cachedContent = wanted;
    const cached = cache.get(number);
    if (cached && (isDraft || (!cached.isDraft && cached.scale === scale))) return { drawn: cached };

    const stalling = setInterval(playback.waitForPicture, STALL_MS);
    const drawing = rendering.withScene(sceneOptions(scale, isDraft), (scene, gpu, frame) => {
      const decodingMs = performance.now() - began;
      const { picture, isMatte } = shownPicture(scene, wanted.project, wanted.inspection);
      const drawn = { ...gpu.keep(picture), isMatte, frame, scale, isDraft, layouts: layoutsOf(scene) };
      cache.set(number, drawn);
      return { drawn, decodingMs };
    });
    return drawing.finally(() => clearInterval(stalling));
  }

  async function draw(): Promise<void> {
    if (doc.isEmpty) cache.clear();
    if (doc.isEmpty || viewport.deviceSize.width === 0) return;
    const { gpu } = await rendering.engine();
    gpu.bakeValues(playback.isPlaying);
    const began = performance.now();
    const isDraft = playback.isPlaying || (isDragging.value && !isResting);
    const pace = playback.isPlaying ? paces.playing : paces.dragging;
    const shownScale = Math.min(1, viewport.zoom);
    const scale = isDraft ? pace.draftScale(shownScale) : shownScale;
    const { frame, moment, isPlaying } = playback;
    const { drawn, decodingMs } = await drawFrame(scale, isDraft);
    const before =
      viewer.wipe === undefined
        ? undefined
        : await rendering.withScene(
            { scale, isDraft, moment, project: withoutEffects(doc.shown, selection.ids) },
            (scene) => gpu.keep(scene.picture),
          );
    try {
      present(gpu, drawn, before?.picture);
    } finally {
      before?.release();
    }
    [layouts.value, shownFrame] = [drawn.layouts, frame];

    // In playback, the next frame is decoded and sent while this one is drawn.
    const earlier = finishing;
    finishing = timeUntilFinished(gpu, began, { frame, scale: drawn.scale });
    await (isPlaying ? earlier : finishing);
    const cost = decodingMs === undefined ? undefined : { decodingMs, totalMs: performance.now() - began };
    // Slowed playback keeps one resolution, or the frames that it caches would flicker between several.
    if (isDraft && cost && !playback.isSlowed) {
      const allowedMs = isPlaying ? 1000 / playback.fps : GESTURE_FRAME_MS;
      // Only a frame that held up the next was too slow, but only its whole time shows whether there is room for more.
      void finishing.then((wholeMs) => pace.record(Math.max(cost.totalMs, Math.min(wholeMs, allowedMs)), allowedMs));
    }
    if (isPlaying) playback.keepPaceWith({ frame, cost }, (number) => cache.get(number) !== undefined);
    resolution.value = playback.isPlaying && drawn.isDraft ? (drawn.scale / scale) * pace.resolution : 1;
    cachedRuns.value = cache.runs();
    await scopes.measure(gpu, drawn.picture, drawn.frame, isDraft);
  }

  /** The straight RGBA bytes that are on show at a point of the canvas. */
  async function readShown([x, y]: Point): Promise<Uint8Array | undefined> {
    const { gpu } = await rendering.engine();
    const drawn = isSettled.value ? cache.get(shownFrame) : undefined;
    if (!drawn) return undefined;
    return gpu.readPixels(drawn.picture, {
      x: Math.floor(x * drawn.scale),
      y: Math.floor(y * drawn.scale),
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
    isSettled.value = !playback.isPlaying && (!isDragging.value || isResting);
  }

  function rest(): void {
    isResting = true;
    void redraw();
  }

  watch(
    () => [
      [content.value, playback.frame, playback.isPlaying, playback.isSlowed, isDragging.value, scopes.isOpen],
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

  return { layouts, cachedRuns, resolution, isSettled, readShown };
});
