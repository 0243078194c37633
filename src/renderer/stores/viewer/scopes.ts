import { useLocalStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Pixels } from '@/shaders/core/effect';
import type { Picture } from '@/shaders/core/picture';
import { rectOf, type Rect } from '@/shared/geometry';
import { fittedSize, stretchedTo } from '../../engine/thumbnail';
import { readPicture, type Gpu } from './rendering';

export const SCOPES = { histogram: 'Histogram', waveform: 'Waveform', parade: 'Parade', vectors: 'Vectors' } as const;

const SAMPLE_BOX = { width: 256, height: 144 };
/** While the picture moves, measuring takes at most this share of the time. */
const TIME_SHARE = 0.05;
const SHORTEST_REST_MS = 100;

export const useScopes = defineStore('scopes', () => {
  const isOpen = useLocalStorage('scopes.open', false);
  const kind = useLocalStorage<keyof typeof SCOPES>('scopes.kind', 'parade');
  /** A small copy of the picture in the viewer. */
  const pixels = shallowRef<Pixels>();
  let restsUntil = 0;

  async function measure(gpu: Gpu, picture: Picture, frame: Rect, isMoving: boolean): Promise<void> {
    const began = performance.now();
    if (!isOpen.value || (isMoving && began < restsUntil)) return;
    // Pixels are picked and not averaged, which would hide the extremes that a scope is for.
    const size = fittedSize(frame, SAMPLE_BOX);
    pixels.value = await readPicture(gpu, stretchedTo(picture, frame, size, 'nearest'), rectOf(size));
    restsUntil = began + Math.max(SHORTEST_REST_MS, (performance.now() - began) / TIME_SHARE);
  }

  return { isOpen, kind, pixels, measure };
});
