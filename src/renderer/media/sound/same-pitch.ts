// A stretch depends on all that it has heard. So that any span gives the same samples, sound is stretched in
// sections on a fixed grid, each from a fresh start.
import QuickLRU from 'quick-lru';
import { SAMPLE_RATE, type SoundReader, type Stereo } from '../types';
import { resample } from './resample';
import { silence } from './stereo';
import { stretch } from './stretcher';

const SECTION = 2 * SAMPLE_RATE;
/** A section fades into the next over this many samples. */
const OVERLAP = 1024;
/** Half a wave of 60 Hz. */
const LONGEST_SLIP = 400;
/** Made beyond both ends of a section, for the slip and the resampler. */
const MARGIN = 512;
/** Of slips that match about as well, the shortest wins. */
const SLIP_COST = 0.02 / LONGEST_SLIP;

/** How many samples later the end of a section best matches the start of the next. Out of phase, they would cancel. */
function findSlip(ending: Stereo, next: Stereo): number {
  let [best, bestMatch] = [0, 0];
  for (let slip = -LONGEST_SLIP; slip <= LONGEST_SLIP; slip++) {
    let [product, energy] = [0, 0];
    for (const [side, samples] of ending.entries()) {
      const others = next[side]!;
      for (let index = MARGIN; index < MARGIN + OVERLAP; index++) {
        const sample = samples[SECTION + slip + index]!;
        product += sample * others[index]!;
        energy += sample * sample;
      }
    }
    const match = (product / Math.sqrt(energy)) * (1 - SLIP_COST * Math.abs(slip));
    if (match > bestMatch) [best, bestMatch] = [slip, match];
  }
  return best;
}

/** Reads a sound as it plays at `speed`, with its pitch kept. */
export function atSamePitch(read: SoundReader['read'], speed: number): SoundReader['read'] {
  const [sections, slips] = [new QuickLRU<number, Stereo>({ maxSize: 3 }), new Map<number, number>()];

  async function sectionAt(index: number): Promise<Stereo> {
    const made =
      sections.get(index) ?? (await stretch(read, speed, index * SECTION - MARGIN, SECTION + OVERLAP + 2 * MARGIN));
    sections.set(index, made);
    return made;
  }

  /** The slip is spread over the whole section, where it bends the pitch by a few cents at most. */
  async function readSection(index: number, from: number, length: number): Promise<Stereo> {
    const section = await sectionAt(index);
    if (!slips.has(index)) slips.set(index, findSlip(section, await sectionAt(index + 1)));
    const step = 1 + slips.get(index)! / (SECTION + OVERLAP / 2);
    const part = async (start: number, count: number): Promise<Stereo> => [
      section[0].subarray(start, start + count),
      section[1].subarray(start, start + count),
    ];
    return resample(part, MARGIN + from * step, step, length);
  }

  return async (start, length) => {
    const sound = silence(length);
    for (let index = Math.max(0, Math.floor((start - OVERLAP) / SECTION)); index * SECTION < start + length; index++) {
      const offset = index * SECTION - start;
      const [from, to] = [Math.max(0, -offset), Math.min(SECTION + OVERLAP, length - offset)];
      const piece = await readSection(index, from, to - from);
      for (let at = from; at < to; at++) {
        const share = Math.min(1, index === 0 ? 1 : at / OVERLAP, (SECTION + OVERLAP - at) / OVERLAP);
        sound[0][offset + at]! += piece[0][at - from]! * share;
        sound[1][offset + at]! += piece[1][at - from]! * share;
      }
    }
    return sound;
  };
}
