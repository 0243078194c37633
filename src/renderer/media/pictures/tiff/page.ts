// The library's own reader of tags trusts every count and link, so a damaged file can use up all memory there.
import type { IFD } from 'utif2';
import type { Size } from '@/shared/geometry';
import { dataViewOf } from '@/shared/bytes';

export const TAGS = {
  width: 't256',
  height: 't257',
  bits: 't258',
  compression: 't259',
  model: 't262',
  stripOffsets: 't273',
  orientation: 't274',
  channels: 't277',
  stripRows: 't278',
  stripSizes: 't279',
  planar: 't284',
  predictor: 't317',
  palette: 't320',
  tileWidth: 't322',
  tileHeight: 't323',
  tileOffsets: 't324',
  tileSizes: 't325',
  extraChannels: 't338',
  sampleFormat: 't339',
  jpegTables: 't347',
  dngPattern: 't33422',
  profile: 't34675',
} as const;

export const COMPRESSIONS = {
  none: 1,
  faxRows: 2,
  fax3: 3,
  fax4: 4,
  lzw: 5,
  oldJpeg: 6,
  jpeg: 7,
  deflate: 8,
  oldDeflate: 32_946,
  packBits: 32_773,
};

const ENTRY_BYTES = 12;
/** By the type's code. Text and fractions play no part in the pixels. */
const VALUE_BYTES: Record<number, number> = { 1: 1, 3: 2, 4: 4, 7: 1 };

export const listOf = (page: IFD, tag: keyof typeof TAGS) => page[TAGS[tag]] as number[] | undefined;
export const valueOf = (page: IFD, tag: keyof typeof TAGS) => listOf(page, tag)?.[0];
export const sizeOf = (page: IFD): Size => ({
  width: valueOf(page, 'width') ?? 0,
  height: valueOf(page, 'height') ?? 0,
});

export function readFirstPage(bytes: Uint8Array): IFD {
  const [view, isLittleEndian] = [dataViewOf(bytes), bytes[0] === 'I'.charCodeAt(0)];
  const read = (at: number, size: number) =>
    size === 2 ? view.getUint16(at, isLittleEndian) : view.getUint32(at, isLittleEndian);
  const page: Record<string, ArrayLike<number>> = {};
  const first = read(4, 4) + 2;
  let valuesLeft = bytes.length;
  for (let at = first; at < first + read(first - 2, 2) * ENTRY_BYTES; at += ENTRY_BYTES) {
    const [tag, size, count] = [`t${read(at, 2)}`, VALUE_BYTES[read(at + 2, 2)], read(at + 4, 4)];
    if (!size || count === 0) continue;
    const start = size * count <= 4 ? at + 8 : read(at + 8, 4);
    if (start + size * count > bytes.length || count > valuesLeft) {
      if (Object.values<string>(TAGS).includes(tag)) throw new Error('A tag lies outside the file.');
      continue;
    }
    valuesLeft -= count;
    page[tag] =
      size === 1
        ? bytes.subarray(start, start + count)
        : Array.from({ length: count }, (_, index) => read(start + index * size, size));
  }
  return page as unknown as IFD;
}
