import type { SoundRole } from '@/shared/ipc/media';

/** Seconds from the clip's start. `to` is where it is whole again, or Infinity. */
export interface Hole {
  readonly from: number;
  readonly to: number;
}

/** What a container shows of itself that neither Mediabunny nor FFprobe tells. */
export interface Survey {
  /** It says that it is longer than its file, as after a copy that was broken off. */
  readonly isCutShort?: boolean;
  /** It lists its length apart from its content, so the length outlasts a cut. */
  readonly statesLength?: boolean;
  readonly holes?: readonly Hole[];
  /** Of picture and sound, in any codec. */
  readonly trackCount?: number;
  /** One for each sound track, in order. */
  readonly soundRoles?: readonly SoundRole[];
}
