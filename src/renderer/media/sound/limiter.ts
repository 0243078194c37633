// A limiter whose gain depends only on the samples near by, so that any span gives the same result.
import { SAMPLE_RATE, type Stereo } from '../types';

/** Where a peak above full scale ends up, with room for an encoder's overshoot. */
const CEILING = 0.97;
const ATTACK = 0.005 * SAMPLE_RATE;
/** Longer than half a wave of the lowest note, which would otherwise be distorted. */
const HOLD = 0.025 * SAMPLE_RATE;
/** From silence back to full gain. */
const RELEASE = 0.2 * SAMPLE_RATE;

/** The samples that `limit` needs on either side of those that it gives. */
export const LIMITER_REACH = { before: ATTACK + HOLD + RELEASE, after: ATTACK };

function isOver(side: Float32Array): boolean {
  for (let index = 0; index < side.length; index++) if (Math.abs(side[index]!) > 1) return true;
  return false;
}

/** For each sample, the gain that the peaks from `HOLD` before it to `ATTACK` after it allow. */
function allowedGains([left, right]: Stereo): Float64Array {
  const gains = new Float64Array(left.length - ATTACK);
  const peakAt = (index: number) => Math.max(Math.abs(left[index]!), Math.abs(right[index]!));
  /** From `head` on: the peaks in reach that no later one tops, so the highest first. */
  const peaks: number[] = [];
  let [head, gain] = [0, 1];
  for (let ahead = 0; ahead < left.length; ahead++) {
    if (peakAt(ahead) > 1) {
      while (peaks.length > head && peakAt(peaks.at(-1)!) <= peakAt(ahead)) peaks.pop();
      peaks.push(ahead);
    }
    if (head < peaks.length && peaks[head]! < ahead - ATTACK - HOLD) head++;
    gain = Math.min(gain + 1 / RELEASE, head < peaks.length ? CEILING / peakAt(peaks[head]!) : 1);
    if (ahead >= ATTACK) gains[ahead - ATTACK] = gain;
  }
  return gains;
}

/** Keeps a sound within full scale, and gives it without `LIMITER_REACH`. What fits already is untouched. */
export function limit(sound: Stereo): Stereo {
  const { before, after } = LIMITER_REACH;
  const [left, right] = [sound[0].slice(before, -after), sound[1].slice(before, -after)];
  if (!sound.some(isOver)) return [left, right];
  const gains = allowedGains(sound);
  let sum = gains.subarray(before - ATTACK, before).reduce((total, gain) => total + gain);
  for (let index = 0; index < left.length; index++) {
    sum += gains[before + index]! - gains[before + index - ATTACK]!;
    left[index]! *= sum / ATTACK;
    right[index]! *= sum / ATTACK;
  }
  return [left, right];
}
