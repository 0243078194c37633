import type { Size } from '@/shared/geometry';
import type { RgbaPixels } from './types';

type Samples = RgbaPixels['data'];

export const fullScaleOf = (data: Samples): number =>
  data instanceof Float32Array ? 1 : 2 ** (8 * data.BYTES_PER_ELEMENT) - 1;

/** One channel of a picture: every `step`th sample, from the first. */
export interface Channel {
  readonly samples: Samples;
  readonly step: number;
}

export const interleavedChannels = (samples: Samples, count: number): Channel[] =>
  Array.from({ length: count }, (_, channel) => ({ samples: samples.subarray(channel), step: count }));

/** Makes RGBA of grey, grey and alpha, RGB or RGBA. */
export function gatherRgba(channels: readonly Channel[], { width, height }: Size): RgbaPixels {
  const [first, second] = channels as [Channel, Channel?];
  const data = new (first.samples.constructor as new (length: number) => Samples)(width * height * 4);
  const sources = channels.length < 3 ? [first, first, first, second] : channels.slice(0, 4);
  if (!sources[3]) data.fill(fullScaleOf(data));
  sources.forEach((source, channel) => {
    if (!source) return;
    const { samples, step } = source;
    for (let to = channel, from = 0; to < data.length; to += 4, from += step) data[to] = samples[from]!;
  });
  return { kind: 'rgba', data, width, height };
}

/** Turns a video frame's BGRA, RGBX or BGRX into RGBA in place. */
export function reorderToRgba(data: Uint8Array, format: string): void {
  // A whole pixel at a time, with its first byte lowest.
  const pixels = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  const opaque = format.endsWith('X') ? 0xff << 24 : 0;
  const isBlueFirst = format.startsWith('B');
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at]! | opaque;
    pixels[at] = isBlueFirst ? (pixel & ~0xff00ff) | ((pixel & 0xff) << 16) | ((pixel >> 16) & 0xff) : pixel;
  }
}
