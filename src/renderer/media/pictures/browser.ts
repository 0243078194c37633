// The formats that Chromium decodes with no loss.
import { attempt } from 'es-toolkit';
import { imageSize } from 'image-size';
import { checkPictureSize } from '@/shared/limits';
import { tagAt, type Bytes } from '@/shared/bytes';
import { explainingDamage, type DecodedPicture } from './picture';
import { readPngFacts } from './png-chunks';
import type { PictureFormat } from './signatures';

const WEBP_FLAGS = { at: 20, alpha: 0x10, animation: 0x02 };

const hasWebpFlag = (bytes: Bytes, flag: number) =>
  tagAt(bytes, 12, 4) === 'VP8X' && (bytes[WEBP_FLAGS.at]! & flag) !== 0;

export function mayHaveAlpha(bytes: Bytes, format: PictureFormat): boolean {
  if (format === 'PNG') return readPngFacts(bytes).hasAlpha;
  if (format === 'WebP') return tagAt(bytes, 12, 4) === 'VP8L' || hasWebpFlag(bytes, WEBP_FLAGS.alpha);
  if (format === 'BMP') return bytes[28] === 32;
  return format !== 'JPEG';
}

export function mayBeAnimated(bytes: Bytes, format: PictureFormat): boolean {
  if (format === 'PNG') return readPngFacts(bytes).isAnimated;
  if (format === 'WebP') return hasWebpFlag(bytes, WEBP_FLAGS.animation);
  return format === 'GIF' || (format === 'AVIF' && tagAt(bytes, 8, 56).includes('avis'));
}

/** A PNG's gamma chunk alone is ignored, as paint programs ignore it. */
export const colorConversionOf = (bytes: Bytes, format: PictureFormat): ColorSpaceConversion =>
  format === 'PNG' && !readPngFacts(bytes).hasProfile ? 'none' : 'default';

/** Refuses a huge picture from its header. An unreadable header is left for the decoder to judge. */
export function checkDeclaredSize(bytes: Bytes): void {
  const [, size] = attempt(() => imageSize(bytes));
  if (size) checkPictureSize(size.width, size.height);
}

export async function decodeInBrowser(bytes: Bytes, format: PictureFormat): Promise<DecodedPicture> {
  checkDeclaredSize(bytes);
  const options = { premultiplyAlpha: 'none', colorSpaceConversion: colorConversionOf(bytes, format) } as const;
  const image = await explainingDamage(() => createImageBitmap(new Blob([bytes]), options));
  return {
    pixels: { kind: 'image', image, width: image.width, height: image.height },
    hasAlpha: mayHaveAlpha(bytes, format),
  };
}
