import { LimitError } from '@/shared/limits';
import { fullScaleOf } from '../samples';
import type { ImagePixels, Orientation, RgbaPixels } from '../types';
import { convertToSrgb, LINEAR_SRGB, type ColorSpace } from './color-space';
import { readIccProfile } from './icc';

/** One decoded still, in sRGB. */
export interface DecodedPicture {
  readonly pixels: RgbaPixels | ImagePixels;
  readonly hasAlpha: boolean;
  readonly orientation?: Orientation;
  /** Facts for the Source node, beside the format's name. */
  readonly facts?: readonly string[];
  /** Where it is not whole, as a sentence to follow the file's name. */
  readonly damage?: string;
}

export const DAMAGED_PICTURE = 'the picture is damaged or incomplete.';

/** An undamaged file, in a variety of its format that we cannot read. */
export class UnsupportedPictureError extends Error {
  constructor(format: string, advice: string) {
    super(`this kind of ${format} is not supported. Save it as ${advice}.`);
  }
}

/** A decoder's own errors mean nothing to an artist. */
export const explainingDamage = <T>(decode: () => Promise<T>): Promise<T> =>
  decode().catch((cause) => {
    const isExplained = cause instanceof LimitError || cause instanceof UnsupportedPictureError;
    throw isExplained ? cause : new Error(DAMAGED_PICTURE, { cause });
  });

export function releasePicture({ pixels }: DecodedPicture): void {
  if (pixels.kind === 'image' && 'close' in pixels.image) pixels.image.close();
}

function isOpaque({ data }: RgbaPixels): boolean {
  const fullScale = fullScaleOf(data);
  for (let at = 3; at < data.length; at += 4) if (data[at]! < fullScale) return false;
  return true;
}

/** Colour is converted straight, since a transfer curve does not commute with alpha. */
function unpremultiply(data: RgbaPixels['data']): void {
  const fullScale = fullScaleOf(data);
  const [ceiling, rounding] = fullScale === 1 ? [Infinity, 0] : [fullScale, 0.5];
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3]!;
    if (alpha <= 0 || alpha >= fullScale) continue;
    for (let channel = at; channel < at + 3; channel++) {
      data[channel] = Math.min(ceiling, (data[channel]! * fullScale) / alpha + rounding);
    }
  }
}

interface Tags {
  readonly profile?: Uint8Array;
  /** For a file that names its colour space in some other way than by a profile. */
  readonly space?: ColorSpace;
  readonly orientation?: Orientation;
  readonly isPremultiplied?: boolean;
}

/** Finishes samples that a library decoded, in place. Floating-point samples are linear light. */
export function finishPicture(
  pixels: RgbaPixels,
  { profile, space, orientation, isPremultiplied }: Tags = {},
): DecodedPicture {
  const { data } = pixels;
  const isFloat = data instanceof Float32Array;
  const tagged = (profile && readIccProfile(profile)) ?? space;
  const source = isFloat ? { ...LINEAR_SRGB, toXyz: (tagged ?? LINEAR_SRGB).toXyz } : tagged;
  if (isPremultiplied) unpremultiply(data);
  if (source) convertToSrgb(data, fullScaleOf(data), source);
  return {
    pixels,
    hasAlpha: !isOpaque(pixels),
    orientation,
    facts: isFloat ? ['Floating point'] : data instanceof Uint16Array ? ['16-bit'] : [],
  };
}
