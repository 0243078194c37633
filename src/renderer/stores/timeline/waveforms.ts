import { delay } from 'es-toolkit';
import { defineStore } from 'pinia';
import QuickLru from 'quick-lru';
import { shallowRef, triggerRef, type ShallowRef } from 'vue';
import type { MediaRef } from '@/shared/project';
import { SAMPLE_RATE } from '../../media/types';
import { useMedia } from '../document/media';
import { usePlayback } from './playback';

export const PEAKS_PER_SECOND = 100;
const SAMPLES_PER_PEAK = SAMPLE_RATE / PEAKS_PER_SECOND;
const PEAKS_PER_READ = 5 * PEAKS_PER_SECOND;
const PLAYBACK_REST_MS = 500;

/** The loudest sample of each hundredth of a second, measured in the background and shown as it arrives. */
export const useWaveforms = defineStore('waveforms', () => {
  const media = useMedia();
  const playback = usePlayback();
  const peaksByMedia = new QuickLru<string, ShallowRef<Float32Array>>({ maxSize: 100 });
  let queue = Promise.resolve();

  async function measure(ref: MediaRef, shown: ShallowRef<Float32Array>): Promise<void> {
    const source = await media.library.open(ref);
    const peaks = (shown.value = new Float32Array(Math.ceil((source.info.duration ?? 0) * PEAKS_PER_SECOND)));
    const reader = source.openSound();
    try {
      for (let first = 0; first < peaks.length; first += PEAKS_PER_READ) {
        const count = Math.min(PEAKS_PER_READ, peaks.length - first);
        const [left, right] = await reader.read(first * SAMPLES_PER_PEAK, count * SAMPLES_PER_PEAK);
        for (let index = 0; index < left.length; index++) {
          const peak = first + Math.floor(index / SAMPLES_PER_PEAK);
          peaks[peak] = Math.max(peaks[peak]!, Math.abs(left[index]!), Math.abs(right[index]!));
        }
        triggerRef(shown);
        await delay(playback.isPlaying ? PLAYBACK_REST_MS : 0);
      }
    } finally {
      reader.close();
    }
  }

  function peaksOf(ref: MediaRef): Float32Array {
    const key = media.keyOf(ref);
    if (!peaksByMedia.has(key)) {
      const peaks = shallowRef(new Float32Array());
      peaksByMedia.set(key, peaks);
      // Playing or exporting reports damaged sound; here it only ends the drawing.
      queue = queue.then(() => measure(ref, peaks)).catch(() => undefined);
    }
    return peaksByMedia.get(key)!.value;
  }

  return { peaksOf };
});
