// Pictures in the cache. Each is a JPEG of its colour and, unless it is opaque, another of its alpha, so that any one
// can be read without those before it.
import QuickLru from 'quick-lru';
import { covers, drawnOnce, type Picture } from '@/shaders/core/picture';
import type { Draft, Frame, VideoColor } from '@/shaders/frames/types';
import { alphaAsGrey, overBlack } from '@/shaders/outputs/finishing';
import type { Rect } from '@/shared/geometry';
import type { Gpu } from '../engine/gpu/gpu';
import type { Bytes } from '@/shared/bytes';
import { PlaneCopier } from '../media/clips/planes';
import { encodePicture } from '../media/pictures/encode';
import type { Cache } from './cache';

const JPEG = { type: 'image/jpeg', quality: 0.82 };
const JPEG_COLOR: VideoColor = { matrix: 'bt601', range: 'full', transfer: 'sdr', primaries: 'bt709' };
/** An entry begins with the length of its first JPEG. */
const LENGTH_BYTES = 4;
/** Enough for a few frames ahead of several layers. */
const MOST_DECODED = 12;

/** Draws the picture before it first waits. */
export async function encodeDraft(gpu: Gpu, picture: Picture, rect: Rect): Promise<Bytes> {
  const isOpaque = covers(picture, rect);
  const drawn = isOpaque ? picture : drawnOnce(picture);
  const parts = [overBlack(drawn, rect), ...(isOpaque ? [] : [alphaAsGrey(drawn, rect)])];
  const encode = async (part: Picture) => encodePicture(await gpu.readPixels(part, rect), rect, JPEG);
  const [color, alpha = new Uint8Array()] = (await Promise.all(parts.map(encode))) as [Bytes, Bytes?];
  const bytes = new Uint8Array(LENGTH_BYTES + color.length + alpha.length);
  new DataView(bytes.buffer).setUint32(0, color.length);
  bytes.set(color, LENGTH_BYTES);
  bytes.set(alpha, LENGTH_BYTES + color.length);
  return bytes;
}

/** The JPEG files in an entry. */
export function splitDraft(bytes: Bytes): { color: Bytes; alpha: Bytes | undefined } {
  const end = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  return { color: bytes.subarray(LENGTH_BYTES, end), alpha: end < bytes.length ? bytes.subarray(end) : undefined };
}

async function decodeJpeg(data: Bytes, id: string): Promise<Frame> {
  const decoder = new ImageDecoder({ type: JPEG.type, data });
  try {
    return { id, hasAlpha: false, pixels: await new PlaneCopier().take((await decoder.decode()).image, JPEG_COLOR) };
  } finally {
    decoder.close();
  }
}

/** Reads drafts, and keeps the last few, so that one can be asked for before it is needed. */
export class DraftReader {
  private readonly decoded = new QuickLru<string, Promise<Draft | undefined>>({ maxSize: MOST_DECODED });

  constructor(private readonly cache: Cache) {}

  /** Undefined unless the cache is known to hold it, and does. */
  async read(key: string): Promise<Draft | undefined> {
    if (!this.cache.has(key)) return undefined;
    if (!this.decoded.has(key))
      this.decoded.set(
        key,
        this.decode(key).catch(() => undefined),
      );
    return this.decoded.get(key);
  }

  private async decode(key: string): Promise<Draft | undefined> {
    const bytes = await this.cache.read(key);
    if (!bytes) return undefined;
    const files = splitDraft(bytes);
    const [color, alpha] = await Promise.all([
      decodeJpeg(files.color, key),
      files.alpha && decodeJpeg(files.alpha, `alpha ${key}`),
    ]);
    return { color, alpha };
  }
}
