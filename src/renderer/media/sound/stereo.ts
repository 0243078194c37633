import type { Speaker } from '@/shared/survey';
import type { Stereo } from '../types';

export const silence = (length: number): Stereo => [new Float32Array(length), new Float32Array(length)];

/** Each channel's share of the left and right sides, after ITU-R BS.775, which leaves out low frequencies. */
const SHARES: Record<Speaker, readonly [number, number]> = {
  L: [1, 0],
  R: [0, 1],
  C: [Math.SQRT1_2, Math.SQRT1_2],
  e: [0, 0],
  l: [Math.SQRT1_2, 0],
  r: [0, Math.SQRT1_2],
  c: [0.5, 0.5],
};

/** The speakers, by channel count. */
const LAYOUTS: Record<number, string> = { 3: 'LRC', 4: 'LRlr', 5: 'LRClr', 6: 'LRCelr', 7: 'LRCeclr', 8: 'LRCelrlr' };

/** Mono goes to both sides at its own level, unless it has a speaker. Of an unknown layout, the first two channels are heard. */
export function toStereo(channels: readonly Float32Array<ArrayBuffer>[], speaker?: Speaker): Stereo {
  const layout = channels.length === 1 ? speaker : LAYOUTS[channels.length];
  if (!layout) return [channels[0]!, channels[1] ?? channels[0]!];
  const [left, right] = silence(channels[0]!.length);
  channels.forEach((samples, channel) => {
    const [toLeft, toRight] = SHARES[layout[channel] as Speaker];
    for (let index = 0; index < samples.length; index++) {
      left[index]! += samples[index]! * toLeft;
      right[index]! += samples[index]! * toRight;
    }
  });
  return [left, right];
}
