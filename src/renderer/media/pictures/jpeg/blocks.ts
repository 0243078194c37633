// Steps over a JPEG's coded blocks without working out their pixels (ITU-T T.81, annexes F and G).
import type { BitReader } from '../bits';

const LONGEST_CODE = 16;
const LAST_COEFFICIENT = 63;
const SIXTEEN_ZEROS = 15;

/** For each run of `width` bits, the length of the code that it starts with in the high byte, and its symbol in the low. */
export interface HuffmanTable {
  readonly width: number;
  readonly entries: Uint16Array;
}

/** Adds a segment's tables, under their class and number. */
export function readHuffmanTables(fields: Uint8Array, tables: Map<number, HuffmanTable>): void {
  for (let at = 0; at + LONGEST_CODE < fields.length;) {
    const counts = fields.subarray(at + 1, at + 1 + LONGEST_CODE);
    const width = counts.findLastIndex(Boolean) + 1;
    const entries = new Uint16Array(2 ** width);
    tables.set(fields[at]!, { width, entries });
    at += 1 + LONGEST_CODE;
    for (let length = 1, filled = 0; length <= width; length++) {
      for (let left = counts[length - 1]!; left > 0; left--)
        entries.fill((length << 8) | fields[at++]!, filled, (filled += 2 ** (width - length)));
    }
  }
}

/** The coefficients that a scan holds, and whether it adds one more bit to them. */
export interface Band {
  readonly first: number;
  readonly last: number;
  readonly isRefining: boolean;
}

/** One component's part in a scan. */
export interface Coding {
  readonly dc: HuffmanTable | undefined;
  readonly ac: HuffmanTable | undefined;
  /** In a progressive file, a bit for each coefficient of each block, set once it is not zero. */
  readonly known: Uint8Array | undefined;
}

/** Reads the blocks from one restart marker to the next. */
export class BlockReader {
  /** Set by a code that is in no table, or a coefficient outside its block. */
  hasFailed = false;
  /** In a progressive scan, how many more blocks have no new coefficient. */
  private emptyBlocks = 0;

  constructor(
    private readonly bits: BitReader,
    private readonly band: Band,
  ) {}

  skip({ dc, ac, known }: Coding, block: number): void {
    const { bits, band } = this;
    if (band.first === 0) {
      const size = band.isRefining ? 1 : this.symbol(dc!);
      bits.position += size;
    }
    if (!known) this.skipSequential(ac!);
    else if (band.first > 0) this.skipProgressive(ac!, known, block * 8);
  }

  private symbol({ width, entries }: HuffmanTable): number {
    const entry = entries[this.bits.peek(width)]!;
    if (entry === 0) this.hasFailed = true;
    this.bits.position += entry >> 8;
    return entry & 0xff;
  }

  /** Nearly all of the time goes here, so it keeps to local variables. */
  private skipSequential({ width, entries }: HuffmanTable): void {
    const { bits } = this;
    let { position } = bits;
    for (let at = 1; at <= LAST_COEFFICIENT; at++) {
      const entry = entries[bits.wordAt(position) >>> (32 - width)]!;
      const size = entry & 15;
      const zeros = (entry >> 4) & 15;
      position += (entry >> 8) + size;
      at += zeros;
      if (!entry || (size > 0 && at > LAST_COEFFICIENT)) this.hasFailed = true;
      if (size === 0 && zeros !== SIXTEEN_ZEROS) break;
    }
    bits.position = position;
  }

  private skipProgressive(table: HuffmanTable, known: Uint8Array, start: number): void {
    const { bits, band } = this;
    let at = band.first;
    for (; this.emptyBlocks === 0 && at <= band.last; at++) {
      const symbol = this.symbol(table);
      const zeros = symbol >> 4;
      const size = symbol & 15;
      if (size === 0 && zeros !== SIXTEEN_ZEROS) {
        this.emptyBlocks = 2 ** zeros + bits.read(zeros);
        break;
      }
      bits.position += size;
      at = band.isRefining ? this.passZeros(known, start, at, zeros) : at + zeros;
      if (size === 0) continue;
      if (at > band.last) this.hasFailed = true;
      else known[start + (at >> 3)]! |= 1 << (at & 7);
    }
    if (this.emptyBlocks === 0) return;
    if (band.isRefining) this.passZeros(known, start, at, LAST_COEFFICIENT + 1);
    this.emptyBlocks--;
  }

  /** Gives the place of the zero after so many others. Each known coefficient on the way takes a bit. */
  private passZeros(known: Uint8Array, start: number, from: number, zeros: number): number {
    let at = from;
    for (let left = zeros; at <= this.band.last; at++) {
      if (known[start + (at >> 3)]! & (1 << (at & 7))) this.bits.position++;
      else if (left-- === 0) break;
    }
    return at;
  }
}
