// Decoded pixels, as decoders give them.
import type { Size } from '@/shared/geometry';
import type { Field } from '@/shared/raw-frames';
import type { Rate } from '@/shared/time';

export type ColorMatrix = 'bt709' | 'bt601' | 'bt2020';

/** What red, green and blue stand for. */
export interface Encoding {
  readonly transfer: 'sdr' | 'hlg' | 'pq';
  readonly primaries: 'bt709' | 'p3' | 'bt2020';
}

export interface VideoColor extends Encoding {
  readonly matrix: ColorMatrix;
  readonly range: 'limited' | 'full';
}

/** Rows of samples with no padding between them. */
export interface Plane extends Size {
  readonly data: Uint8Array | Uint16Array;
}

export interface YuvPixels {
  readonly kind: 'yuv';
  /** Y, U, V and perhaps alpha. U and V may be smaller than Y. */
  readonly planes: readonly [Plane, Plane, Plane] | readonly [Plane, Plane, Plane, Plane];
  /** Samples deeper than 8 bits sit in the low bits of a Uint16Array. */
  readonly bitDepth: number;
  readonly color: VideoColor;
}

/** Straight, display-encoded RGBA, top row first. Integers use their type's whole range. */
export interface RgbaPixels extends Size {
  readonly kind: 'rgba';
  readonly data: Uint8Array | Uint16Array | Float32Array;
  /** For video that is stored or decoded as RGB. */
  readonly encoding?: Encoding;
}

/** Something that only the browser can upload: a decoded picture, a canvas or a hardware frame. */
export interface ImagePixels extends Size {
  readonly kind: 'image';
  /** A bitmap must be made with `premultiplyAlpha: 'none'`. */
  readonly image: ImageBitmap | OffscreenCanvas | VideoFrame;
  /** For a hardware frame, whose upload gives RGB that is still encoded this way. */
  readonly encoding?: Encoding;
}

/** How stored pixels are turned for display: first clockwise, then mirrored left to right. */
export interface Orientation {
  readonly rotation: 0 | 90 | 180 | 270;
  readonly mirrored: boolean;
}

export interface Frame {
  /** The same for the same pixels, and different for all others, in any source. The GPU's cache relies on it. */
  readonly id: string;
  /** Once oriented, these are stretched to the source's displayed size, which also applies the pixel aspect. */
  readonly pixels: YuvPixels | RgbaPixels | ImagePixels;
  readonly orientation?: Orientation;
  /** False when the source is known to be opaque. */
  readonly hasAlpha: boolean;
}

/** The displayed size, after rotation and pixel aspect. */
export interface PictureInfo extends Size {
  readonly hasAlpha: boolean;
  /** For a picture that moves. */
  readonly fps?: Rate;
  /** For video stored as YUV. */
  readonly color?: VideoColor;
  /** For interlaced video. */
  readonly firstField?: Field;
  /** The picture is drawn at whatever density is asked for. */
  readonly isVector?: boolean;
}

/** A small, lossy picture that stands in for a frame while things move. Its colour is premultiplied. */
export interface Draft {
  readonly color: Frame;
  /** As grey. None for an opaque picture. */
  readonly alpha?: Frame;
}
