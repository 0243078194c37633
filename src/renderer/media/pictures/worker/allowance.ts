import { attempt } from 'es-toolkit';
import { imageSize } from 'image-size';
import type { Size } from '@/shared/geometry';
import { LIMITS } from '@/shared/limits';
import { readExrHeader } from '../exr/header';
import { pictureFormatOf } from '../signatures';
import { readFirstPage, sizeOf } from '../tiff/page';

/** Many times what a whole file needs, so that a slow or busy computer refuses none. */
const SECONDS = { least: 10, perMegapixel: 4, perMegabyte: 1 };

function declaredSize(bytes: Uint8Array): Size {
  const format = pictureFormatOf(bytes, '');
  if (format === 'EXR') return readExrHeader(bytes).stored;
  return format === 'TIFF' ? sizeOf(readFirstPage(bytes)) : imageSize(bytes);
}

export const secondsForFile = ({ length }: Uint8Array): number => SECONDS.least + (SECONDS.perMegabyte * length) / 1e6;

export function secondsForPicture(bytes: Uint8Array): number {
  const [, size] = attempt(() => declaredSize(bytes));
  const pixels = Math.min(LIMITS.picturePixels, size ? size.width * size.height : 0);
  return secondsForFile(bytes) + (SECONDS.perMegapixel * pixels) / 1e6;
}
