// A page's pixels are packed in strips or tiles, each by itself. Here both are called strips.
import { range } from 'es-toolkit';
import type { IFD } from 'utif2';
import type { Rect } from '@/shared/geometry';
import { checkPictureSize } from '@/shared/limits';
import { isWholeStrip } from './checks';
import { COMPRESSIONS, listOf, sizeOf, TAGS, valueOf } from './page';

const PLANAR = 2;

/** Gives the parts of the picture that are lost, and a page in which a whole strip stands in for each damaged one. */
export function withoutDamagedStrips(bytes: Uint8Array, page: IFD): { page: IFD; lost: Rect[] } {
  const size = sizeOf(page);
  const isTiled = listOf(page, 'tileWidth') !== undefined;
  const [offsetsTag, sizesTag] = isTiled
    ? (['tileOffsets', 'tileSizes'] as const)
    : (['stripOffsets', 'stripSizes'] as const);
  const width = isTiled ? valueOf(page, 'tileWidth')! : size.width;
  const height = isTiled ? valueOf(page, 'tileHeight')! : Math.min(size.height, valueOf(page, 'stripRows') || Infinity);
  checkPictureSize(width, height);
  const channels = valueOf(page, 'channels') ?? 1;
  const planes = valueOf(page, 'planar') === PLANAR ? channels : 1;
  const rowBytes = Math.ceil((width * (valueOf(page, 'bits') ?? 1) * channels) / planes / 8);
  const [across, down] = [Math.ceil(size.width / width), Math.ceil(size.height / height)];
  const [offsets, count] = [listOf(page, offsetsTag)!, across * down * planes];
  if (!(count <= offsets.length)) throw new Error('The list of strips is cut short.');
  const isRaw = (valueOf(page, 'compression') ?? COMPRESSIONS.none) === COMPRESSIONS.none;

  const strips = range(count).map((index) => {
    const [x, y] = [(index % across) * width, (Math.floor(index / across) % down) * height];
    const rect = { x, y, width: Math.min(width, size.width - x), height: Math.min(height, size.height - y) };
    const least = rowBytes * (isTiled ? height : rect.height);
    // The stated length of raw samples is often wrong, and is not needed.
    const [offset, length] = [offsets[index]!, isRaw ? least : (listOf(page, sizesTag)?.[index] ?? 0)];
    const packed = bytes.subarray(offset, offset + length);
    const isWhole = packed.length === length && isWholeStrip(packed, least, rowBytes * height, page);
    return { rect, offset, length, isWhole };
  });

  const standIn = strips.find(({ isWhole }) => isWhole);
  if (!standIn) throw new Error('No strip is whole.');
  const read = strips.map((strip) => (strip.isWhole ? strip : standIn));
  return {
    page: {
      ...page,
      [TAGS[offsetsTag]]: read.map(({ offset }) => offset),
      [TAGS[sizesTag]]: read.map(({ length }) => length),
    },
    lost: strips.filter(({ isWhole }) => !isWhole).map(({ rect }) => rect),
  };
}
