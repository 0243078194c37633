// `createImageBitmap` needs a blob, and making one waits for the main process longer than a sprite takes to decode.
import type { Bytes } from '@/shared/bytes';
import { reorderToRgba } from '../samples';
import type { RgbaPixels } from '../types';
import type { DecodedPicture } from './picture';
import type { PngFacts } from './png-chunks';

const MOST_PIXELS = 2 ** 20;

/** Its samples are the picture, with nothing to convert or turn. */
export const isSmallPlainPng = ({ width, height, depth, hasProfile, hasExif, isAnimated }: PngFacts): boolean =>
  width * height <= MOST_PIXELS && depth <= 8 && !hasProfile && !hasExif && !isAnimated;

export async function decodeSmallPng(
  bytes: Bytes,
  { width, height, hasAlpha }: PngFacts,
): Promise<DecodedPicture & { pixels: RgbaPixels }> {
  const decoder = new ImageDecoder({ data: bytes, type: 'image/png', colorSpaceConversion: 'none' });
  const { image } = await decoder.decode().finally(() => decoder.close());
  const [data, format] = [new Uint8Array(image.allocationSize()), image.format!];
  await image.copyTo(data).finally(() => image.close());
  reorderToRgba(data, format);
  return { pixels: { kind: 'rgba', data, width, height }, hasAlpha };
}
