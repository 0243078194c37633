import { once } from 'es-toolkit';
import type { Picture } from '@/shaders/core/picture';
import { overBlack } from '@/shaders/outputs/finishing';
import { EXPORT_FORMATS, type ExportSettings } from '@/shared/export';
import { rectOf, type Size } from '@/shared/geometry';
import type { Bytes } from '../../media/bytes';
import type { ExportRun } from '../run';
import { readDeepPixels } from './deep-pixels';

const MEDIA_TYPES: Record<string, string> = { png: 'image/png', jpg: 'image/jpeg', webp: 'image/webp' };
const DEFAULT_QUALITY = 92;
/** A blob goes to the main process and back, which takes longer than encoding a small picture. */
const MOST_PIXELS_AS_TEXT = 2 ** 20;

/** Straight RGBA. */
export type StillPixels = Bytes | Uint16Array<ArrayBuffer>;

export function readStill(
  { engine: { gpu }, settings, size, isDeep }: ExportRun,
  picture: Picture,
): Promise<StillPixels> {
  const rect = rectOf(size);
  if (isDeep) return readDeepPixels(gpu, picture, rect);
  return gpu.readPixels(EXPORT_FORMATS[settings.format].keepsAlpha ? picture : overBlack(picture, rect), rect);
}

async function encodeDeepPng(data: Uint16Array, size: Size): Promise<Bytes> {
  const { encode } = await import('fast-png');
  return encode({ ...size, data, depth: 16, channels: 4 }, { zlib: { level: 1 } }).slice();
}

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

export async function encodeStill(
  pixels: StillPixels,
  { width, height }: Size,
  { format, quality = DEFAULT_QUALITY }: ExportSettings,
): Promise<Bytes> {
  if (pixels instanceof Uint16Array) return encodeDeepPng(pixels, { width, height });
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
  // A 2D canvas would premultiply, and lose the colour of faint pixels.
  const bitmap = await createImageBitmap(image, { premultiplyAlpha: 'none' });
  const encode = width * height <= MOST_PIXELS_AS_TEXT ? encodeAsText : encodeAsBlob;
  return encode(bitmap, { type: MEDIA_TYPES[format], quality: quality / 100 });
}
