import { useLocalStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Pixels } from '@/shaders/core/effect';
import type { Picture } from '@/shaders/core/picture';
import { thumbnailOf } from '../engine/thumbnail';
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

  async function measure(gpu: Gpu, picture: Picture, isMoving: boolean): Promise<void> {
    const began = performance.now();
    if (!isOpen.value || (isMoving && began < restsUntil)) return;
    pixels.value = await readPicture(gpu, thumbnailOf(picture, SAMPLE_BOX));
    restsUntil = began + Math.max(SHORTEST_REST_MS, (performance.now() - began) / TIME_SHARE);
  }

  return { isOpen, kind, pixels, measure };
});
