// What a decoder gives the clip readers. Times are seconds from the first displayed frame.
import type { PlaneCopier } from './planes';
import type { Frame, MediaInfo, Orientation, PictureInfo } from '../types';

export interface DecodedFrame {
  readonly time: number;
  /** Called at most once, and only for a frame that is shown. */
  pixels(copier: PlaneCopier): Promise<Frame['pixels']>;
  close(): void;
}

export interface PictureTrack {
  readonly facts: readonly string[];
  readonly info: PictureInfo;
  readonly orientation: Orientation;
  /** A single picture has none. */
  readonly duration: number | undefined;
  /** The decoder must reach this time. A stream that ends sooner is damaged. */
  readonly promisedUntil: number;
  /** Every frame, from the one on display at `time` or a little before it. */
  framesFrom(time: number): AsyncIterator<DecodedFrame, void>;
  /** Whether starting afresh at `to` is quicker than decoding on from `from`. */
  isQuickerToSeek(from: number, to: number): Promise<boolean>;
}

export interface SoundBlock {
  readonly time: number;
  /** HE-AAC decodes at twice the rate that its container states. */
  readonly sampleRate: number;
  /** In WAV order: left, right, centre, low frequencies, surrounds. */
  readonly channels: readonly Float32Array<ArrayBuffer>[];
}

export interface SoundTrack {
  readonly facts: readonly string[];
  readonly info: NonNullable<MediaInfo['sound']>;
  readonly duration: number;
  /** Every block, from the one that holds `time` or a little before it. */
  blocksFrom(time: number): AsyncIterator<SoundBlock, void>;
}

export interface Tracks {
  readonly picture?: PictureTrack;
  readonly sound?: SoundTrack;
  close(): void;
}

export const damagedAt = (what: 'video' | 'sound', time: number, cause?: unknown): Error =>
  new Error(`the ${what} is damaged or cut short near ${Math.max(0, time).toFixed(2)} s.`, { cause });
