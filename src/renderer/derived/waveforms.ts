import type { FileSource } from '@/shared/sources';
import { SAMPLE_RATE } from '../media/types';
import type { Workshop } from './workshop';

export const PEAKS_PER_SECOND = 100;
const SAMPLES_PER_PEAK = SAMPLE_RATE / PEAKS_PER_SECOND;
const PEAKS_PER_READ = 5 * PEAKS_PER_SECOND;

/** Finds the loudest sample of each hundredth of a second, and shows them as they arrive. */
export async function* measurePeaks(
  workshop: Workshop,
  file: FileSource,
  show: (peaks: Float32Array) => void,
): AsyncGenerator<number, void> {
  const key = `peaks ${await workshop.keyOfFile(file)}`;
  const cached = await workshop.cache.read(key);
  if (cached) return show(new Float32Array(cached.slice().buffer));
  const source = await workshop.media.open(file);
  const peaks = new Float32Array(Math.ceil((source.info.duration ?? 0) * PEAKS_PER_SECOND));
  const reader = source.openSound();
  try {
    for (let first = 0; first < peaks.length; first += PEAKS_PER_READ) {
      const count = Math.min(PEAKS_PER_READ, peaks.length - first);
      const [left, right] = await reader.read(first * SAMPLES_PER_PEAK, count * SAMPLES_PER_PEAK);
      for (let index = 0; index < left.length; index++) {
        const peak = first + Math.floor(index / SAMPLES_PER_PEAK);
        peaks[peak] = Math.max(peaks[peak]!, Math.abs(left[index]!), Math.abs(right[index]!));
      }
      show(peaks);
      yield first / peaks.length;
    }
  } finally {
    reader.close();
  }
  await workshop.cache.write(key, new Uint8Array(peaks.buffer));
}
