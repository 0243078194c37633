// Band-limited resampling with a windowed sinc. It keeps no state, so any span gives the same samples.
import type { SoundReader, Stereo } from '../types';
import { silence } from './stereo';

const ZERO_CROSSINGS = 24;
const STEPS_PER_CROSSING = 512;
/** Of the lower Nyquist frequency, leaving the filter room to fall. */
const PASSBAND = 0.94;
/** Beyond this speed the filter stops narrowing, to bound its cost. */
const WIDEST_STEP = 8;

const KERNEL = Float32Array.from({ length: ZERO_CROSSINGS * STEPS_PER_CROSSING + 2 }, (_, index) => {
  const angle = (Math.PI * index) / STEPS_PER_CROSSING;
  const blackman = 0.42 + 0.5 * Math.cos(angle / ZERO_CROSSINGS) + 0.08 * Math.cos((2 * angle) / ZERO_CROSSINGS);
  return index === 0 ? 1 : (Math.sin(angle) / angle) * blackman;
});

/** `length` samples taken at positions `from`, `from + step` and so on, of what `read` gives. */
export async function resample(read: SoundReader['read'], from: number, step: number, length: number): Promise<Stereo> {
  if (step === 1) return read(Math.round(from), length);
  const cutoff = PASSBAND / Math.min(WIDEST_STEP, Math.max(1, step));
  const reach = ZERO_CROSSINGS / cutoff;
  const first = Math.floor(from - reach);
  const [inLeft, inRight] = await read(first, Math.ceil(from + step * length + reach) - first + 1);
  const [left, right] = silence(length);
  for (let index = 0; index < length; index++) {
    const centre = from - first + index * step;
    let [leftSum, rightSum] = [0, 0];
    for (let tap = Math.ceil(centre - reach); tap <= centre + reach; tap++) {
      const place = Math.abs(tap - centre) * cutoff * STEPS_PER_CROSSING;
      const below = place | 0;
      const weight = KERNEL[below]! + (KERNEL[below + 1]! - KERNEL[below]!) * (place - below);
      leftSum += inLeft[tap]! * weight;
      rightSum += inRight[tap]! * weight;
    }
    left[index] = leftSum * cutoff;
    right[index] = rightSum * cutoff;
  }
  return [left, right];
}
