// Whether a strip unpacks to the length that it should. The library takes whatever comes.
import { attempt } from 'es-toolkit';
import type { IFD } from 'utif2';
import { joinBytes } from '@/shared/bytes';
import { BitReader } from '../bits';
import { findJpegDamage } from '../jpeg/damage';
import { isWholeZlib } from '../zlib';
import { COMPRESSIONS, listOf, valueOf } from './page';

/** The last strip may be cut to the picture's edge, or be as long as the others. */
type Check = (packed: Uint8Array, least: number, most: number, page: IFD) => boolean;

const LZW = { clear: 256, end: 257, firstFree: 258, entries: 4096, narrowest: 9, widest: 12 };
/** Writers disagree on how the end is marked and padded. */
const LZW_SPARE_BITS = 32;

const isWholeLzw: Check = (packed, least, most) => {
  const bits = new BitReader(packed);
  const lengths = new Uint16Array(LZW.entries).fill(1);
  let [found, previous, free, width] = [0, 0, LZW.firstFree, LZW.narrowest];
  while (bits.left >= width && !(found === least && bits.left < LZW_SPARE_BITS)) {
    const code = bits.read(width);
    if (code === LZW.end) break;
    if (code === LZW.clear) {
      [previous, free, width] = [0, LZW.firstFree, LZW.narrowest];
      continue;
    }
    if (previous > 0 && free < LZW.entries) lengths[free++] = previous + 1;
    if (code >= free) return false;
    found += previous = lengths[code]!;
    if (free + 1 === 1 << width && width < LZW.widest) width++;
  }
  return found === least || found === most;
};

const isWholePackBits: Check = (packed, least, most) => {
  let [at, found] = [0, 0];
  // A last odd byte is padding.
  while (at < packed.length - 1) {
    const count = (packed[at]! << 24) >> 24;
    found += count >= 0 ? count + 1 : count === -128 ? 0 : 1 - count;
    at += count >= 0 ? count + 2 : count === -128 ? 1 : 2;
  }
  return at <= packed.length && (found === least || found === most);
};

/** The strips share tables, which are stored as a JPEG with no picture. */
const isWholeJpeg: Check = (packed, _least, _most, page) => {
  const tables = Uint8Array.from(listOf(page, 'jpegTables') ?? []);
  return !findJpegDamage(tables.length > 0 ? joinBytes([tables.subarray(0, -2), packed.subarray(2)]) : packed);
};

const CHECKS: Record<number, Check> = {
  [COMPRESSIONS.none]: (packed, least) => packed.length >= least,
  [COMPRESSIONS.lzw]: isWholeLzw,
  [COMPRESSIONS.jpeg]: isWholeJpeg,
  [COMPRESSIONS.deflate]: isWholeZlib,
  [COMPRESSIONS.oldDeflate]: isWholeZlib,
  [COMPRESSIONS.packBits]: isWholePackBits,
};

export const isWholeStrip: Check = (packed, least, most, page) =>
  attempt(() => CHECKS[valueOf(page, 'compression') ?? COMPRESSIONS.none]?.(packed, least, most, page) ?? true)[1] ??
  false;
