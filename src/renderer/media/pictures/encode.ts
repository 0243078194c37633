import { once } from 'es-toolkit';
import type { Size } from '@/shared/geometry';
import type { Bytes } from '@/shared/bytes';

/** A blob goes to the main process and back, which takes longer than encoding a small picture. */
const MOST_PIXELS_AS_TEXT = 2 ** 20;

const sharedContext = once(() => document.createElement('canvas').getContext('bitmaprenderer')!);

function encodeAsText(bitmap: ImageBitmap, { type, quality }: ImageEncodeOptions): Bytes {
  sharedContext().transferFromImageBitmap(bitmap);
  const url = (sharedContext().canvas as HTMLCanvasElement).toDataURL(type, quality);
  return Uint8Array.fromBase64(url.slice(url.indexOf(',') + 1));
}

async function encodeAsBlob(bitmap: ImageBitmap, options: ImageEncodeOptions): Promise<Bytes> {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
  return new Uint8Array(await (await canvas.convertToBlob(options)).arrayBuffer());
}

/** Straight RGBA bytes as a PNG, JPEG or WebP file. */
export async function encodePicture(
  pixels: Bytes,
  { width, height }: Size,
  options: ImageEncodeOptions,
): Promise<Bytes> {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
  // A 2D canvas would premultiply, and lose the colour of faint pixels.
  const bitmap = await createImageBitmap(image, { premultiplyAlpha: 'none' });
  return (width * height <= MOST_PIXELS_AS_TEXT ? encodeAsText : encodeAsBlob)(bitmap, options);
}
