// When each file of a numbered run shows.
import { sortedLastIndex } from 'es-toolkit/compat';
import { commonDivisor } from './arithmetic';
import type { FrameRange } from './project';
import { frameNumbersOf } from './sequences';

/** Where fewer than one number in this many has a file, they are dates or a camera's counter, and not frames. */
const SPARSEST = 10;
const MOST_GAPS_NAMED = 6;

export interface SequenceTiming {
  readonly paths: readonly string[];
  /** The frame on which each path comes on. It stays until the next one does. */
  readonly starts: readonly number[];
  readonly length: number;
  /** False when the numbers were ignored, and the files play one after another. */
  readonly followsNumbers: boolean;
  readonly gaps: readonly FrameRange[];
}

const inTurn = (paths: readonly string[]): SequenceTiming => ({
  paths,
  starts: paths.map((_, index) => index),
  length: paths.length,
  followsNumbers: false,
  gaps: [],
});

/** `run` is in playing order. A run that counts in even steps, such as 10, 20, 30, misses nothing. */
export function timeSequence(run: readonly string[], range?: FrameRange): SequenceTiming {
  const all = frameNumbersOf(run);
  if (!all) return inTurn(run);
  const [first, last] = range ?? [all[0]!, all.at(-1)!];
  const isPlayed = (_: unknown, index: number) => all[index]! >= first && all[index]! <= last;
  const [paths, numbers] = [run.filter(isPlayed), all.filter(isPlayed)];
  if (paths.length === 0) throw new Error(`none of the frames from ${first} to ${last} is there.`);

  const step =
    [...all, first, last].reduce((divisor, number) => commonDivisor(divisor, Math.abs(number - first)), 0) || 1;
  const length = (last - first) / step + 1;
  if (length > SPARSEST * paths.length || new Set(numbers).size < numbers.length) return inTurn(paths);
  const fences = [first - step, ...numbers, last + step];
  const gaps = fences
    .slice(1)
    .map((next, index): FrameRange => [fences[index]! + step, next - step])
    .filter(([from, to]) => from <= to);
  return { paths, starts: numbers.map((number) => (number - first) / step), length, followsNumbers: true, gaps };
}

/** The index of the path that shows on a frame. The ends are held. */
export const fileOnFrame = ({ starts }: SequenceTiming, frame: number): number =>
  Math.max(0, sortedLastIndex(starts, frame) - 1);

/** What the artist should know of how the files play. */
export function describeTiming({ paths, gaps, followsNumbers }: SequenceTiming): string[] {
  if (!followsNumbers && frameNumbersOf(paths))
    return ['the numbers are too irregular to be frame numbers, so the pictures play one after another.'];
  if (gaps.length === 0) return [];
  const named = gaps.slice(0, MOST_GAPS_NAMED).map(([from, to]) => (from === to ? `${from}` : `${from} to ${to}`));
  if (gaps.length > named.length) named.push(`others up to ${gaps.at(-1)![1]}`);
  const list = new Intl.ListFormat('en-GB').format(named);
  const isOne = gaps.length === 1 && gaps[0]![0] === gaps[0]![1];
  return [`${isOne ? `frame ${list} is` : `frames ${list} are`} missing. The frame beside each gap is held.`];
}
