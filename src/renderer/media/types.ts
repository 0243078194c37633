// The one interface behind which every kind of file sits.
import type { Point, Size } from '@/shared/geometry';
import type { BlendMode } from '@/shared/layer-params';
import type { PartRef } from '@/shared/project';
import type { Rate } from '@/shared/time';

export type ColorMatrix = 'bt709' | 'bt601' | 'bt2020';

export interface VideoColor {
  readonly matrix: ColorMatrix;
  readonly range: 'limited' | 'full';
  /** `hlg` and `pq` have BT.2020 primaries and are tone-mapped. */
  readonly transfer: 'sdr' | 'hlg' | 'pq';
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
  readonly transfer?: VideoColor['transfer'];
}

/** Something that only the browser can upload: a decoded picture, a canvas or a hardware frame. */
export interface ImagePixels extends Size {
  readonly kind: 'image';
  /** A bitmap must be made with `premultiplyAlpha: 'none'`. */
  readonly image: ImageBitmap | OffscreenCanvas | VideoFrame;
  /** For a hardware frame, whose upload gives RGB that is still encoded this way. */
  readonly transfer?: VideoColor['transfer'];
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
  /** The picture is drawn at whatever density is asked for. */
  readonly isVector?: boolean;
}

export interface MediaInfo {
  /** Short facts for the Source node, such as ['H.264', '10-bit']. */
  readonly format: readonly string[];
  /** Seconds of picture, or of sound where there is no picture. A still has none. */
  readonly duration?: number;
  readonly picture?: PictureInfo;
  readonly sound?: { readonly sampleRate: number; readonly channels: number };
  /** What is wrong with a file that plays all the same. Each is a sentence to follow its name. */
  readonly warnings?: readonly string[];
}

/** A cursor over a source's pictures. It is fastest when time moves forwards, and exact in any order. */
export interface FrameReader {
  /**
   * The frame on display at `time` seconds from the first one, or the nearest at either end.
   * Its pixels belong to the reader and last until the next call. Calls must not overlap.
   * `density` is the pixels wanted for each displayed pixel, and only a vector source heeds it.
   */
  frameAt(time: number, density: number): Promise<Frame>;
  close(): void;
}

export const SAMPLE_RATE = 48_000;

/** Left and right, at `SAMPLE_RATE`. */
export type Stereo = readonly [Float32Array<ArrayBuffer>, Float32Array<ArrayBuffer>];

/** A cursor over a source's sound, on the same clock as its pictures. */
export interface SoundReader {
  /** Exactly `length` samples from sample `start`, silent where the source has none. Calls must not overlap. */
  read(start: number, length: number): Promise<Stereo>;
  close(): void;
}

export interface MediaSource {
  readonly info: MediaInfo;
  /** Only for a source with a picture. */
  openFrames(): FrameReader;
  /** Only for a source with sound. */
  openSound(): SoundReader;
  close(): void;
}

/** One layer or folder of a layered file. */
export type Part = {
  readonly name: string;
  readonly opacity: number;
  readonly blend: BlendMode;
  readonly visible: boolean;
} & (
  | {
      readonly ref: PartRef;
      /** Its centre, in pixels from the centre of the flat picture. */
      readonly position: Point;
    }
  | { readonly members: readonly Part[]; readonly passesThrough: boolean }
);

export interface LayeredFile {
  /** Bottom first. */
  readonly parts: readonly Part[];
  /** How many parts, at any depth, have pixels. */
  readonly pictureCount: number;
  /** False when the file was saved with a blank in place of its flat picture. */
  readonly hasFlatPicture: boolean;
  /** Some pixels lie outside the flat picture. */
  readonly overflows: boolean;
  /** What shows in the flat picture but not in the parts, such as 'the style of “Title”'. */
  readonly losses: readonly string[];
}
