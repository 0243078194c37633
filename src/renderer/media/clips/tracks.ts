// What a decoder gives the clip readers. Times are seconds from the first displayed frame.
import { Interruption } from '@/shared/errors';
import type { Size } from '@/shared/geometry';
import type { SoundRole } from '@/shared/survey';
import { checkPictureSize } from '@/shared/limits';
import { displayedSize } from '../orientation';
import type { Frame, Orientation, PictureInfo } from '../types';
import type { PlaneCopier } from './planes';

/** For a clip too short to have a rate. */
export const DEFAULT_RATE = 30;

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
  readonly duration: number;
  /** The decoder must reach this time. A stream that ends sooner is damaged. */
  readonly promisedUntil: number;
  /** Every frame, from the one on display at `time` or a little before it. */
  framesFrom(time: number): AsyncIterator<DecodedFrame, void>;
  /** Whether starting afresh at `to` is quicker than decoding on from `from`. */
  isQuickerToSeek(from: number, to: number): Promise<boolean>;
  /** The same track through a software decoder, when this one may be using hardware. */
  inSoftware?(): Promise<PictureTrack | undefined>;
}

export interface SoundBlock {
  readonly time: number;
  /** HE-AAC decodes at twice the rate that its container states. */
  readonly sampleRate: number;
  /** In WAV order: left, right, centre, low frequencies, surrounds. */
  readonly channels: readonly Float32Array<ArrayBuffer>[];
}

export interface SoundTrack {
  readonly codec: string;
  readonly sampleRate: number;
  readonly channels: number;
  readonly role: SoundRole;
  readonly duration: number;
  /** Every block, from the one that holds `time` or a little before it. */
  blocksFrom(time: number): AsyncIterator<SoundBlock, void>;
}

export interface Tracks {
  readonly picture?: PictureTrack;
  readonly sounds: readonly SoundTrack[];
  /** Where the data of a file that was cut short runs out. */
  readonly wholeUntil?: number;
  readonly warnings?: readonly string[];
  close(): void;
}

/** The displayed size. Pixel aspect scales the stored width. */
export function videoSize({ width, height }: Size, pixelAspect: number, orientation: Orientation): Size {
  const stretched = { width: Math.max(1, Math.round(width * pixelAspect)), height };
  checkPictureSize(Math.max(width, stretched.width), height);
  return displayedSize(stretched, orientation);
}

export const damagedAt = (what: 'video' | 'sound', time: number, cause?: unknown): Error =>
  cause instanceof Interruption
    ? cause
    : new Error(`the ${what} is damaged or cut short near ${Math.max(0, time).toFixed(2)} s.`, { cause });
