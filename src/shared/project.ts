// The project is plain immutable data. In memory every field is present and every path is absolute.
import type { Animated } from './animation';
import type { HexColor } from './color';
import type { Point, Size } from './geometry';
import type { CROP_PARAMS, LAYER_PARAMS, TRANSFORM_PARAMS } from './layer-params';
import type { Stored } from './params';
import type { Rate } from './time';

/** Unique in its project, across layers, effects and variants. */
export type Id = string;

/** Stands for a layer's source in a wire. */
export const SOURCE_NODE = 'source';

/** Where an input comes from: the source or a node of the same layer, or another layer. */
export type Wire = (
  | { readonly node: Id }
  | {
      readonly layer: Id;
      /** The layers that were split from it, which go on where it ends. */
      readonly pieces?: readonly Id[];
    }
) & {
  /** Set while the wire is broken: the name of what it came from, or the type of a node that had none. */
  readonly lost?: string;
};

/** A mask cuts its layer, or only gives a matte to wires, or adds its shape to another mask that does either. */
export type MaskRole = 'cut' | 'matte' | { readonly joins: Id };

export interface Effect {
  readonly id: Id;
  /** A type that this version does not know is kept as it was read. */
  readonly type: string;
  /** '' shows the effect's label. */
  readonly name: string;
  readonly enabled: boolean;
  readonly collapsed: boolean;
  readonly mix: Animated<number>;
  readonly params: Stored;
  /** Only the inputs that are wired, by name. */
  readonly inputs: Readonly<Record<string, Wire>>;
  /** Every mask has one, and nothing else does. */
  readonly role?: MaskRole;
}

/** The numbers in the names of a sequence's first and last files. */
export type FrameRange = readonly [first: number, last: number];

/** Finds one layer of a layered file again, after others were added or moved. */
export interface PartRef {
  /** Photoshop's own, which not every program writes. */
  readonly id?: number;
  readonly name: string;
  /** How many layers beneath it have the same name. */
  readonly namesakes: number;
  /** The point of the document at the centre of its picture. It stays there when the layer is repainted. */
  readonly center: Point;
}

/** Which media a file layer shows. */
export interface MediaRef {
  /** A file, or a folder that holds an image sequence. */
  readonly path: string;
  /** Plays `path` and its numbered neighbours, or the folder's pictures, at this rate. */
  readonly sequenceRate?: Rate;
  /** Plays only this part of the numbered files. */
  readonly frames?: FrameRange;
  /** One layer of a layered file such as a PSD, in place of the flat picture. A number counts from the bottom. */
  readonly part?: number | PartRef;
}

/** The parameters of its kind lie beside `type`. */
export interface Source {
  readonly type: string;
}

export interface Layer extends Stored<typeof LAYER_PARAMS> {
  readonly id: Id;
  readonly name: string;
  readonly source: Source;
  readonly visible: boolean;
  readonly solo: boolean;
  readonly locked: boolean;
  /** Where the layer's own time 0 lies on the timeline. It may be negative. */
  readonly start: number;
  /** The layer shows from `in` until `out`, both in its own time. */
  readonly in: number;
  /** With null: until a moving source ends, or for ever. */
  readonly out: number | null;
  /** Source seconds for each second of the layer. */
  readonly speed: number;
  readonly loop: boolean;
  readonly transform: Stored<typeof TRANSFORM_PARAMS>;
  readonly crop: Stored<typeof CROP_PARAMS>;
  readonly effects: readonly Effect[];
}

/** A named set of parameter values that replace the project's own. */
export interface Variant {
  readonly id: Id;
  readonly name: string;
  /** By effect id, then by parameter name or `mix`. */
  readonly values: Readonly<Record<Id, Stored>>;
}

export const MEDIA_SETTINGS = ['size', 'fps', 'duration'] as const;
export type MediaSetting = (typeof MEDIA_SETTINGS)[number];

export interface Project {
  readonly width: number;
  readonly height: number;
  readonly fps: Rate;
  /** Seconds. */
  readonly duration: number;
  /** The settings that nobody chose, which the first pictures and clips set. */
  readonly fromMedia: readonly MediaSetting[];
  /** With null the canvas starts transparent. */
  readonly background: HexColor | null;
  /** The in and out points, in seconds. */
  readonly range: readonly [number, number] | null;
  /** Bottom first. */
  readonly layers: readonly Layer[];
  readonly variants: readonly Variant[];
}

/** Effects away from any layer. */
export interface Look {
  readonly effects: readonly Effect[];
  /** Of the picture that they were made on, so that their masks can fit another. */
  readonly size?: Size;
}

export interface Preset extends Look {
  readonly name: string;
}
