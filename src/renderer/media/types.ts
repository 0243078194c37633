// The one interface behind which every kind of file sits.
import type { Frame, PictureInfo } from '@/shaders/frames/types';
import type { Point } from '@/shared/geometry';
import type { BlendMode } from '@/shared/layer-params';
import type { PartRef } from '@/shared/project';

export type * from '@/shaders/frames/types';

export interface SoundTrackInfo {
  readonly label: string;
  /** It plays unless the artist chooses. */
  readonly isUsual: boolean;
}

export interface MediaInfo {
  /** Short facts for the Source node, such as ['H.264', '10-bit']. */
  readonly format: readonly string[];
  /** Seconds of picture, or of sound where there is no picture. A still has none. */
  readonly duration?: number;
  readonly picture?: PictureInfo;
  readonly sound?: {
    readonly sampleRate: number;
    readonly channels: number;
    readonly tracks: readonly SoundTrackInfo[];
  };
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
  /** Only for a source with sound. `tracks` are numbered from 1. Without any that it has, the usual ones play. */
  openSound(tracks?: readonly number[]): SoundReader;
  /** For an image sequence, the file on display at `time` seconds. */
  readonly fileAt?: (time: number) => string;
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
