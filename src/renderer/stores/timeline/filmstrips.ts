import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import QuickLru from 'quick-lru';
import { ref } from 'vue';
import { createLayer, createProject } from '@/shared/create';
import type { Size } from '@/shared/geometry';
import type { FileSource } from '@/shared/sources';
import { exactMoment } from '@/shared/time';
import type { Engine } from '../../engine/engine';
import { thumbnailOf } from '../../engine/thumbnail';
import { coalesce } from '../../player/coalesce';
import { useAnalyses } from '../document/analyses';
import { useMedia } from '../document/media';
import { usePreview } from '../viewer/preview';
import { readPicture } from '../viewer/rendering';
import { useThumbnails } from '../viewer/thumbnails';

const TILE_BOX = { width: 192, height: 56 };
const MEMORY_BUDGET = 64 * 2 ** 20;
/** Tiles that were asked for longer ago than this many have scrolled out of sight. */
const MOST_WAITING = 120;

interface Tile {
  readonly source: FileSource;
  readonly size: Size;
  readonly time: number;
}

/** Small pictures along a clip. They have an engine of their own, so that their seeks never hold up the viewer's. */
export const useFilmstrips = defineStore('filmstrips', () => {
  const analyses = useAnalyses();
  const media = useMedia();
  const preview = usePreview();
  const thumbnails = useThumbnails();
  const tiles = new QuickLru<string, ImageBitmap | undefined>({ maxSize: 500 });
  const waiting = new Map<string, Tile>();
  const arrivals = ref(0);
  let engine: Engine | undefined;

  async function drawTile({ source, size: { width, height }, time }: Tile): Promise<ImageBitmap> {
    const { Engine } = await import('../../engine/engine');
    const drawer = (engine ??= await Engine.create({ media: media.library, memoryBudget: MEMORY_BUDGET }));
    const project = createProject({ width, height, layers: [createLayer(source, { id: 'filmstrip', out: Infinity })] });
    const options = { scale: Math.min(1, (2 * TILE_BOX.height) / height), isDraft: true };
    const pixels = await drawer.renderFrame(project, exactMoment(time), options, (scene) =>
      readPicture(drawer.gpu, thumbnailOf(scene.picture, TILE_BOX)),
    );
    return createImageBitmap(new ImageData(new Uint8ClampedArray(pixels.data), pixels.width));
  }

  const drawWaiting = coalesce(async () => {
    for (const [key, tile] of waiting) {
      await until(() => preview.isSettled && !thumbnails.isBusy && analyses.running.size === 0).toBe(true);
      // The viewer reports a file that cannot be read; here it leaves a gap.
      tiles.set(key, await drawTile(tile).catch(() => undefined));
      waiting.delete(key);
      arrivals.value++;
    }
  });

  /** Undefined until it has been drawn; whoever asked is then run again. */
  function tileAt(source: FileSource, size: Size, time: number): ImageBitmap | undefined {
    const key = `${media.keyOf(source)} ${time}`;
    if (tiles.has(key)) return tiles.get(key);
    void arrivals.value;
    waiting.set(key, { source, size, time });
    if (waiting.size > MOST_WAITING) waiting.delete(waiting.keys().next().value!);
    queueMicrotask(drawWaiting);
    return undefined;
  }

  return { tileAt };
});
