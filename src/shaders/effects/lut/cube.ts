// Reads .cube files: Adobe's Cube LUT Specification 1.0, and DaVinci Resolve's input ranges and shapers.
import type { Rgb } from '@/shared/color';
import { LIMITS } from '@/shared/limits';

export interface CubeTable {
  /** Entries along each axis. */
  readonly size: number;
  /** The inputs that the first and last entries stand for. */
  readonly min: Rgb;
  readonly max: Rgb;
  /** RGB and one unused number for each entry. In a cube, red changes fastest. */
  readonly entries: Float32Array;
}

/** At least one is there. With both, the 1D table shapes the input of the 3D one. */
export interface Cube {
  readonly shaper?: CubeTable;
  readonly cube?: CubeTable;
}

const LONGEST_1D = 65_536;
const SIZE_LIMITS: Record<string, number> = { LUT_1D_SIZE: LONGEST_1D, LUT_3D_SIZE: LIMITS.lutSide };
const VALUE_COUNTS: Record<string, number> = {
  LUT_1D_SIZE: 1,
  LUT_3D_SIZE: 1,
  DOMAIN_MIN: 3,
  DOMAIN_MAX: 3,
  LUT_1D_INPUT_RANGE: 2,
  LUT_3D_INPUT_RANGE: 2,
};
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const KEYWORD = /^(?!nan|inf)[a-z]\w+$/i;
const LARGEST_VALUE = 1e30;
const QUOTED_LENGTH = 20;

function readNumbers(words: string[], count: number): number[] {
  const wrong = words.find((word) => !DECIMAL.test(word) || Math.abs(Number(word)) > LARGEST_VALUE);
  if (wrong !== undefined) throw new Error(`${JSON.stringify(wrong.slice(0, QUOTED_LENGTH))} is not a number.`);
  if (words.length !== count) throw new Error(`expected ${count} numbers, but found ${words.length}.`);
  return words.map(Number);
}

class CubeReader {
  private readonly header = new Map<string, number[]>();
  private entries: Float32Array | undefined;
  private count = 0;

  read(words: string[]): void {
    if (!KEYWORD.test(words[0]!)) return this.readEntry(words);
    const keyword = words[0]!.toUpperCase();
    // Programs add keywords of their own, such as TITLE and LUT_IN_VIDEO_RANGE.
    if (!Object.hasOwn(VALUE_COUNTS, keyword) && !this.entries) return;
    if (this.entries) throw new Error(`expected three numbers, but found "${words[0]!.slice(0, QUOTED_LENGTH)}".`);
    if (this.header.has(keyword)) throw new Error(`${keyword} is given twice.`);
    const values = readNumbers(words.slice(1), VALUE_COUNTS[keyword]!);
    const limit = SIZE_LIMITS[keyword];
    if (limit && !(Number.isInteger(values[0]) && values[0]! >= 2 && values[0]! <= limit)) {
      throw new Error(`${keyword} must be a whole number from 2 to ${limit}.`);
    }
    this.header.set(keyword, values);
  }

  finish(): Cube {
    if (this.expected === 0) throw new Error('there is no LUT_3D_SIZE or LUT_1D_SIZE, so this is not a .cube file.');
    if (this.count < this.expected) throw new Error(`the table ends after ${this.count} of its ${this.expected} rows.`);
    const split = 4 * this.sizeOf('1D');
    return {
      shaper: this.table('1D', this.entries!.subarray(0, split)),
      cube: this.table('3D', this.entries!.subarray(split)),
    };
  }

  private get expected(): number {
    return this.sizeOf('1D') + this.sizeOf('3D') ** 3;
  }

  private sizeOf(kind: '1D' | '3D'): number {
    return this.header.get(`LUT_${kind}_SIZE`)?.[0] ?? 0;
  }

  private readEntry(words: string[]): void {
    if (this.expected === 0) throw new Error('expected LUT_3D_SIZE or LUT_1D_SIZE before the table.');
    if (this.count === this.expected) throw new Error(`the table has more than its ${this.expected} rows.`);
    this.entries ??= new Float32Array(4 * this.expected);
    this.entries.set(readNumbers(words, 3), 4 * this.count++);
  }

  private table(kind: '1D' | '3D', entries: Float32Array): CubeTable | undefined {
    if (entries.length === 0) return undefined;
    const range = this.header.get(`LUT_${kind}_INPUT_RANGE`);
    const isShaped = kind === '3D' && this.sizeOf('1D') > 0;
    const end = (index: number, keyword: string) => {
      const all = range?.[index] ?? index;
      return ((!isShaped && this.header.get(keyword)) || [all, all, all]) as unknown as Rgb;
    };
    const [min, max] = [end(0, 'DOMAIN_MIN'), end(1, 'DOMAIN_MAX')];
    if (min.some((least, channel) => least >= max[channel]!)) throw new Error('the input range is empty.');
    return { size: this.sizeOf(kind), min, max, entries };
  }
}

/** A fault's message names its line. */
export function parseCube(text: string): Cube {
  const reader = new CubeReader();
  let number = 0;
  try {
    for (const [, line] of `${text.trimEnd()}\n`.matchAll(/([^\r\n]*)(?:\r\n?|\n)/gy)) {
      number++;
      const content = line!.split('#', 1)[0]!.trim();
      if (content) reader.read(content.split(/\s+/));
    }
    return reader.finish();
  } catch (error) {
    throw new Error(`line ${number}: ${(error as Error).message}`, { cause: error });
  }
}
