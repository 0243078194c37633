import { groupBy, once } from 'es-toolkit';
import { fileExtension, fileName, fileStem } from './paths';

export interface Sequence {
  readonly first: string;
  /** In playing order. */
  readonly paths: string[];
}

export const DEFAULT_SEQUENCE_RATE = 30;

const FRAME_EXTENSIONS = new Set('png jpg jpeg jpe jfif webp avif gif bmp tif tiff tga exr heic heif psd'.split(' '));

/** Hidden files include the `._` twins that macOS leaves on other systems' disks. */
export const isFrameFile = (path: string): boolean =>
  FRAME_EXTENSIONS.has(fileExtension(path)) && !fileName(path).startsWith('.');

/** Making one loads the language's tables, which most commands never need. */
const collator = once(() => new Intl.Collator('en', { numeric: true }));

/** Orders names as people count: 10 follows 9. */
export const compareNames = (a: string, b: string): number => collator().compare(a, b);

/** The numbers in a name, by how likely each is to count frames: the last first, and versions such as `v2` last. */
function numbersIn(stem: string): RegExpExecArray[] {
  const isVersion = ({ index }: RegExpExecArray) => /(^|[^a-z])v$/i.test(stem.slice(0, index));
  return [...stem.matchAll(/\d+/g)].reverse().sort((a, b) => Number(isVersion(a)) - Number(isVersion(b)));
}

/** What the frames of one sequence share: everything but one number. */
function patternOf(path: string, place: number): string | undefined {
  const stem = fileStem(path);
  const number = numbersIn(stem)[place];
  if (!number) return undefined;
  const folder = path.slice(0, path.length - fileName(path).length);
  const around = [stem.slice(0, number.index), stem.slice(number.index + number[0].length)];
  return [folder, ...around, fileExtension(path)].join('\0');
}

/** The frame number is nearly always last, but `shot_0001_2k` has it earlier. */
const NUMBER_PLACES = [0, 1, 2];

/** The number in each name of a run. Other paths have none. */
export function frameNumbersOf(run: readonly string[]): number[] | undefined {
  const place = NUMBER_PLACES.find((each) => {
    const pattern = patternOf(run[0]!, each);
    return pattern !== undefined && run.every((path) => patternOf(path, each) === pattern);
  });
  if (place === undefined) return undefined;
  const numbers = run.map((path) => Number(numbersIn(fileStem(path))[place]![0]));
  return numbers.every(Number.isSafeInteger) ? numbers : undefined;
}

/** The runs of two or more numbered pictures among some paths, longest first. */
export function findSequences(paths: readonly string[]): Sequence[] {
  const unclaimed = new Set(paths.filter(isFrameFile));
  const runs = NUMBER_PLACES.flatMap((place) => {
    const byPattern = groupBy([...unclaimed], (path) => patternOf(path, place) ?? path);
    const found = Object.values(byPattern).filter((run) => run.length > 1);
    for (const path of found.flat()) unclaimed.delete(path);
    return found.map((run) => run.toSorted(compareNames));
  });
  return runs.sort((a, b) => b.length - a.length).map((run) => ({ first: run[0]!, paths: run }));
}
