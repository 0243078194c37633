import type { Picture } from '@/shaders/core/picture';
import { overBlack } from '@/shaders/outputs/finishing';
import { EXPORT_FORMATS } from '@/shared/export';
import { rectOf, type Size } from '@/shared/geometry';
import type { Moment } from '@/shared/time';
import type { Bytes } from '@/shared/bytes';
import { encodePicture } from '../../media/pictures/encode';
import type { ExportRun } from '../run';
import { readDeepPixels } from './deep-pixels';

const MEDIA_TYPES: Record<string, string> = { png: 'image/png', jpg: 'image/jpeg', webp: 'image/webp' };
const DEFAULT_QUALITY = 92;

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

export async function encodeStill(
  run: ExportRun,
  pixels: StillPixels,
  { width, height }: Size,
  moment?: Moment,
): Promise<Bytes> {
  const { format, indexed, quality = DEFAULT_QUALITY } = run.settings;
  if (pixels instanceof Uint16Array) return encodeDeepPng(pixels, { width, height });
  if (indexed && format === 'png')
    return (await import('./indexed')).encodeIndexed(run, pixels, { width, height }, moment);
  return encodePicture(pixels, { width, height }, { type: MEDIA_TYPES[format], quality: quality / 100 });
}
