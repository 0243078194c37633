import { useDebounceFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import type { Pixels } from '@/shaders/core/effect';
import { rectOf, scaleToFit, type Size } from '@/shared/geometry';
import type { Project } from '@/shared/project';
import { scaledSize } from '../../engine/plan/compose';
import { fittedSize, thumbnailOf } from '../../engine/thumbnail';
import { coalesce } from '../../player/coalesce';
import { useDocument } from '../document/document';
import { usePreview } from './preview';
import { readPicture, useRendering } from './rendering';
import { stageOf, type Inspection } from '../../player/shown-picture';

const WAIT_MS = 60;
/** Effects run on a canvas of about this size, which is plenty for any thumbnail. */
const WORKING_SIZE = { width: 480, height: 480 };

export interface Thumbnail extends Pixels {
  readonly isMatte: boolean;
}

export interface ThumbnailRequest {
  /** The default is the open project. */
  readonly project?: Project;
  /** The default is the composite. */
  readonly stage?: Inspection;
  readonly box: Size;
  /** Where it is shown. Thumbnails are drawn in the order of the page. */
  readonly element?: Element;
  show(thumbnail: Thumbnail): void;
}

const inPageOrder = ({ element: a }: ThumbnailRequest, { element: b }: ThumbnailRequest): number =>
  !a || !b ? Number(!b) - Number(!a) : a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

/** Small pictures of the frame at the playhead. They wait for the viewer, and only those that changed are read. */
export const useThumbnails = defineStore('thumbnails', () => {
  const doc = useDocument();
  const preview = usePreview();
  const rendering = useRendering();
  /** The key of the picture that each request shows, or NaN before its first. */
  const shownKeys = new Map<ThumbnailRequest, number>();
  const isBusy = ref(false);

  function refreshFrom(project: Project, requests: ThumbnailRequest[]): Promise<void> {
    const scale = Math.min(1, scaleToFit(project, WORKING_SIZE));
    // A layer that is out of the picture would cost a seek each time, so it keeps the thumbnail that it has.
    const isWorthPlanning = (request: ThumbnailRequest) =>
      request.stage?.nodeId || Number.isNaN(shownKeys.get(request));
    const alsoPlan = requests.filter(isWorthPlanning).flatMap(({ stage }) => stage?.layerId ?? []);
    return rendering.withScene({ project, scale, isDraft: true, alsoPlan }, async (scene, gpu, frame) => {
      for (const request of requests) {
        if (!preview.isSettled) return;
        const { stage, box } = request;
        const layer = scene.layers.get(stage?.layerId ?? '');
        const shown = stage ? layer && stageOf(layer, project, stage) : { picture: scene.picture, isMatte: false };
        if (!shown || !shownKeys.has(request) || shownKeys.get(request) === shown.picture.key) continue;
        const part = layer ? rectOf(scaledSize(layer.size, layer.density)) : frame;
        const pixels = await readPicture(gpu, thumbnailOf(shown.picture, box, part), rectOf(fittedSize(part, box)));
        if (shownKeys.has(request)) shownKeys.set(request, shown.picture.key);
        request.show({ ...pixels, isMatte: shown.isMatte });
      }
    });
  }

  const refreshAll = coalesce(async () => {
    const all = [...shownKeys.keys()].sort(inPageOrder);
    for (const [project, requests] of Map.groupBy(all, (request) => request.project ?? doc.shown)) {
      if (preview.isSettled && !doc.isEmpty) await refreshFrom(project, requests).catch(rendering.reportFailure);
    }
  });

  const refreshSoon = useDebounceFn(() => refreshAll().then(() => (isBusy.value = false)), WAIT_MS);

  function refresh(): void {
    isBusy.value = true;
    void refreshSoon();
  }

  /** Gives the function that ends the request. */
  function follow(request: ThumbnailRequest): () => void {
    shownKeys.set(request, NaN);
    refresh();
    return () => void shownKeys.delete(request);
  }

  watch(
    () => preview.isSettled,
    (isSettled) => isSettled && refresh(),
    { flush: 'sync' },
  );

  return { isBusy, follow };
});
