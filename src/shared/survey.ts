// What a container shows of itself that neither Mediabunny nor FFprobe tells.

/** Lower case is a surround speaker, and `e` takes the low frequencies. */
export type Speaker = 'L' | 'R' | 'C' | 'e' | 'l' | 'r' | 'c';

/** What a container says that a sound track is for. */
export interface SoundRole {
  readonly name?: string;
  readonly language?: string;
  readonly isDefault?: boolean;
  /** A commentary, or a version for those who see or hear poorly. */
  readonly isExtra?: boolean;
  /** Of the tracks that share a number above 0, one plays. */
  readonly alternateGroup?: number;
  /** For a mono track that is one channel of a wider sound. */
  readonly speaker?: Speaker;
}

/** Seconds from the clip's start. `to` is where it is whole again, or Infinity. */
export interface Hole {
  readonly from: number;
  readonly to: number;
}

export interface Editing {
  /** The timestamp at which a trimmed clip stops, though its file holds more. */
  readonly end: number;
  /** Parts are cut out of the middle, or play at another rate. */
  readonly isComplex: boolean;
}

export interface Survey {
  /** The search for holes did not cover the whole file. */
  readonly isPartial?: boolean;
  readonly editing?: Editing;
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
