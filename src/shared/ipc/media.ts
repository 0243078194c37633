import * as z from 'zod';
import type { Size } from '../geometry';
import type { Field, RawFormat } from '../raw-frames';
import type { SoundRole, Survey } from '../survey';
import { request } from './contract';
import { pathSchema } from './files';

/** Tags by their WebCodecs or FFmpeg names. */
export interface ColorTags {
  readonly matrix?: string | null;
  readonly transfer?: string | null;
  readonly primaries?: string | null;
  readonly fullRange?: boolean | null;
}

interface ProbedTrack {
  readonly index: number;
  readonly codec: string;
  /** The timestamp at which the clip starts. */
  readonly origin: number;
  readonly duration: number;
  /** The file is known to be damaged, so decoding goes on past any fault. */
  readonly isSalvaged: boolean;
}

export interface ProbedPicture extends ProbedTrack, Size {
  readonly raw: RawFormat;
  readonly pixelAspect: number;
  /** Takes (x, y) to (ax + cy, bx + dy). */
  readonly matrix: readonly [a: number, b: number, c: number, d: number];
  readonly tags: ColorTags;
  readonly firstField?: Field;
  readonly fps: number;
  readonly isConstantRate: boolean;
}

export interface ProbedSound extends ProbedTrack {
  readonly sampleRate: number;
  readonly channels: number;
  readonly role: SoundRole;
}

export interface ProbedClip {
  readonly picture?: ProbedPicture;
  readonly sounds: readonly ProbedSound[];
  /** The numbers of sound tracks that FFmpeg cannot decode either, from 1. */
  readonly unreadSounds: readonly number[];
}

/** A raw frame, or a run of interleaved floats. */
export interface DecodedPiece {
  /** Seconds from the clip's start. */
  readonly time: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** Paths in the order of their names, without hidden ones. */
export interface FolderListing {
  readonly files: string[];
  readonly folders: string[];
}

export const mediaRequests = {
  /** The frames of a folder, or of the numbered run that a file is in. The page may then read them. */
  'sequence:list': request(pathSchema).giving<string[]>(),
  /** What a folder holds, or nothing for a file. The page may then read the files. */
  'folder:list': request(pathSchema).giving<FolderListing | undefined>(),
  /** With `isThorough`, holes are sought in all of a file, however large. */
  'clip:survey': request(z.object({ path: pathSchema, isThorough: z.boolean() })).giving<Survey>(),
  'ffmpeg:probe': request(z.object({ path: pathSchema, isSalvaged: z.boolean() })).giving<ProbedClip>(),
  /** Starts on the track of a probed file that has an `index`, and gives the decoder's handle. */
  'ffmpeg:decode': request(z.object({ path: pathSchema, track: z.int(), time: z.number() })).giving<number>(),
  /** Gives null at the end. */
  'ffmpeg:next': request(z.int()).giving<DecodedPiece | null>(),
  'ffmpeg:stop': request(z.int()).giving(),
};

export interface MediaEvents {
  /** A file that the page read has changed on disk. */
  'file:changed': string;
}
