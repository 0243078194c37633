import type { Id, Look, MediaRef, Project } from './project';
import type { Rate } from './time';

/** By file extension. */
export const EXPORT_FORMATS = {
  png: { kind: 'still', keepsAlpha: true },
  jpg: { kind: 'still', keepsAlpha: false },
  webp: { kind: 'still', keepsAlpha: true },
  mp4: { kind: 'video', keepsAlpha: false },
  webm: { kind: 'video', keepsAlpha: true },
  mov: { kind: 'video', keepsAlpha: true },
  gif: { kind: 'video', keepsAlpha: true },
  wav: { kind: 'sound', keepsAlpha: false },
  cube: { kind: 'look', keepsAlpha: false },
  shader: { kind: 'look', keepsAlpha: true },
  gdshader: { kind: 'look', keepsAlpha: true },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export interface ExportSettings {
  readonly format: ExportFormat;
  /** For a still format: a file for each frame of the range, or all of them on one sprite sheet. */
  readonly frames?: 'sequence' | 'sheet';
  /** For a still format without `frames`: the seconds to picture. The default is time 0. */
  readonly times?: readonly number[];
  /** Seconds. The default is the project's in and out points, or all of it. */
  readonly range?: readonly [number, number];
  readonly fps?: Rate;
  readonly scale?: number;
  /** From 1 to 100, for lossy formats. */
  readonly quality?: number;
  /** Bits a channel, for PNG. */
  readonly depth?: 8 | 16;
  /** For an 8-bit PNG: stores a palette, and fails if the picture has too many colours for one. */
  readonly indexed?: boolean;
  /** Exports the alpha alone, as a grey picture. */
  readonly matte?: boolean;
  /** For a look: whose effects to export. The default is the top layer that has any. */
  readonly layerId?: Id;
}

/** Effects over one file, which gives its size, rate, length and sound to the result. */
export interface Application {
  readonly input: MediaRef;
  /** In the order that they run. */
  readonly looks: readonly Look[];
  /** A background, scaled to cover. */
  readonly over?: string;
}

export interface ExportTask {
  readonly subject: { readonly project: Project } | Application;
  readonly settings: ExportSettings;
}

export interface ExportProgress {
  /** From 0 to 1, over all of a job's tasks. */
  readonly fraction: number;
  readonly secondsLeft: number | undefined;
}

/** An export as the editor asks for it. `variants` is one variant's id, or `each`. */
export interface ExportOrder {
  readonly project: Project;
  readonly settings: ExportSettings;
  readonly variants?: 'each' | Id;
}
