// The library checks nothing, and on some damage it never returns. So each block is checked before it gets one.
import { attempt, sumBy } from 'es-toolkit';
import type { Size } from '@/shared/geometry';
import { dataViewOf } from '@/shared/bytes';
import { isWholeZlib } from '../zlib';
import { HALF, type Compression, type ExrHeader } from './header';
import { isWholeHuffman } from './huffman';

type Check = (packed: Uint8Array, rawBytes: number) => boolean;

const isWholeRle: Check = (packed, rawBytes) => {
  let [at, found] = [0, 0];
  while (at < packed.length) {
    const count = (packed[at]! << 24) >> 24;
    found += count < 0 ? -count : count + 1;
    at += count < 0 ? 1 - count : 2;
  }
  return at === packed.length && found === rawBytes;
};

/** A bitmap of the values in use, a length, and the codes. */
const isWholePiz: Check = (packed, rawBytes) => {
  const view = dataViewOf(packed);
  const start = 8 + Math.max(0, view.getUint16(2, true) - view.getUint16(0, true) + 1);
  return isWholeHuffman(packed.subarray(start, start + view.getUint32(start - 4, true)), rawBytes / 2);
};

/** The places of DWA's 64-bit fields. */
const DWA = { version: 0, otherRaw: 1, other: 2, ac: 3, dc: 4, rle: 5, rleRaw: 6, acValues: 8, dcValues: 9, acZip: 10 };
const DWA_FIELD_BYTES = 88;

/** Its fields, rules for the channels, and then four streams. */
const isWholeDwa: Check = (packed) => {
  const view = dataViewOf(packed);
  const field = (name: keyof typeof DWA) => Number(view.getBigUint64(8 * DWA[name], true));
  let at = DWA_FIELD_BYTES + (field('version') < 2 ? 0 : view.getUint16(DWA_FIELD_BYTES, true));
  const isNextWhole = (name: keyof typeof DWA, check: (stream: Uint8Array) => boolean) =>
    field(name) === 0 || check(packed.subarray(at, (at += field(name))));
  return (
    isNextWhole('other', (stream) => isWholeZlib(stream, 0, field('otherRaw'))) &&
    isNextWhole('ac', (stream) =>
      field('acZip') ? isWholeZlib(stream, 2 * field('acValues')) : isWholeHuffman(stream, field('acValues')),
    ) &&
    isNextWhole('dc', (stream) => isWholeZlib(stream, 2 * field('dcValues'))) &&
    isNextWhole('rle', (stream) => isWholeZlib(stream, field('rleRaw')))
  );
};

const CHECKS: Record<Compression, Check> = {
  none: () => false,
  rle: isWholeRle,
  zip: isWholeZlib,
  piz: isWholePiz,
  // It keeps three of a float's four bytes.
  pxr24: (packed, rawBytes) => isWholeZlib(packed, rawBytes * 0.75, rawBytes),
  dwa: isWholeDwa,
};

export function isWholeBlock(packed: Uint8Array, { width, height }: Size, header: ExrHeader): boolean {
  const rawBytes = width * height * sumBy(header.sampleTypes, (type) => (type === HALF ? 2 : 4));
  // A block that packing would not shrink is stored as it is.
  if (packed.length >= rawBytes) return packed.length === rawBytes;
  return attempt(() => CHECKS[header.compression](packed, rawBytes))[1] ?? false;
}
