import { noop } from 'es-toolkit';
import { defineStore } from 'pinia';
import QuickLru from 'quick-lru';
import { ref } from 'vue';
import type { Size } from '@/shared/geometry';
import type { FileSource } from '@/shared/sources';
import { filmTile } from '../../derived/filmstrips';
import { useMedia } from '../document/media';
import { useDerived } from '../shell/derived';

/** Tiles that were asked for longer ago than this many have scrolled out of sight. */
const MOST_WAITING = 120;

/** Small pictures along a clip. */
export const useFilmstrips = defineStore('filmstrips', () => {
  const { scheduler, workshop } = useDerived();
  const media = useMedia();
  const tiles = new QuickLru<string, ImageBitmap | undefined>({ maxSize: 500 });
  const waiting = new Map<string, () => Promise<ImageBitmap | undefined>>();
  const arrivals = ref(0);

  async function* drawWaiting(): AsyncGenerator<void, void> {
    for (const [key, draw] of waiting) {
      tiles.set(key, await draw().catch(() => undefined));
      waiting.delete(key);
      arrivals.value++;
      yield;
    }
  }

  /** Undefined until it has been drawn; whoever asked is then run again. */
  function tileAt(file: FileSource, size: Size, time: number): ImageBitmap | undefined {
    const key = `${media.keyOf(file)} ${time}`;
    if (tiles.has(key)) return tiles.get(key);
    void arrivals.value;
    if (waiting.size === 0) scheduler.run({ kind: 'timeline', steps: drawWaiting() }).catch(noop);
    waiting.set(key, () => filmTile(workshop, file, size, time));
    if (waiting.size > MOST_WAITING) waiting.delete(waiting.keys().next().value!);
    return undefined;
  }

  return { tileAt };
});
