import type { ExportSettings } from '@/shared/export';
import type { Size } from '@/shared/geometry';

const MEDIA_TYPES: Record<string, string> = { png: 'image/png', jpg: 'image/jpeg', webp: 'image/webp' };
const DEFAULT_QUALITY = 92;

/** From straight 8-bit RGBA. */
export async function encodeStill(
  pixels: Uint8Array<ArrayBuffer>,
  { width, height }: Size,
  { format, quality = DEFAULT_QUALITY }: ExportSettings,
): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = new OffscreenCanvas(width, height);
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
  // A 2D canvas would premultiply, and lose the colour of faint pixels.
  const bitmap = await createImageBitmap(image, { premultiplyAlpha: 'none' });
  canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
  const blob = await canvas.convertToBlob({ type: MEDIA_TYPES[format], quality: quality / 100 });
  return new Uint8Array(await blob.arrayBuffer());
}
