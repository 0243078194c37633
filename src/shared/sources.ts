// What the model knows of sources. Three kinds shape the project itself; any other only has parameters.
import { pickBy } from 'es-toolkit';
import type { EffectCatalog } from './effect-spec';
import type { Size } from './geometry';
import { choice, numbers, toggle, type Params, type Stored } from './params';
import type { Layer, MediaRef, Source } from './project';

/** `defineSource` in src/shaders adds how it is drawn. */
export interface SourceSpec<P extends Params = Params> {
  /** Stored in projects, so it never changes. */
  readonly type: string;
  readonly params: P;
  /** The parameters that have no part in its picture. */
  readonly soundParams?: readonly string[];
  /** Whether a side is as long as the canvas's, and so changes with it. */
  followsCanvas?(source: Stored<P>, side: keyof Size): boolean;
}

/** Every kind of effect and source. */
export interface Catalog {
  readonly effects: EffectCatalog;
  readonly sources: ReadonlyMap<string, SourceSpec>;
}

const AS_FOUND = { auto: 'As found' };

export const FILE = {
  type: 'file',
  params: {
    matrix: choice({
      label: 'Matrix',
      help: "Overrides the video's colour matrix.",
      options: { ...AS_FOUND, bt709: 'BT.709', bt601: 'BT.601', bt2020: 'BT.2020' },
      initial: 'auto',
    }),
    range: choice({
      label: 'Range',
      help: "Overrides the video's levels.",
      options: { ...AS_FOUND, limited: 'Limited', full: 'Full' },
      initial: 'auto',
    }),
    fields: choice({
      label: 'Fields',
      help: 'Overrides whether the video is interlaced, and which field comes first.',
      options: { ...AS_FOUND, progressive: 'Progressive', top: 'Top first', bottom: 'Bottom first' },
      initial: 'auto',
    }),
    alpha: choice({
      label: 'Alpha',
      help: 'Overrides how transparency is stored.',
      options: { ...AS_FOUND, straight: 'Straight', premultiplied: 'Premultiplied', ignore: 'Ignore' },
      initial: 'auto',
    }),
    soundTracks: numbers({
      label: 'Sound tracks',
      help: 'The tracks that play, numbered from 1. With none listed, the file decides.',
      initial: [],
      stride: 1,
      maxLength: 64,
    }),
  },
  soundParams: ['soundTracks'],
} satisfies SourceSpec;

/** Its layers live on a canvas the size of the project's, and in the group's own time. */
export const GROUP = {
  type: 'group',
  params: {
    passesThrough: toggle({
      label: 'Pass through',
      help: 'Members blend with what is beneath the group, until it has effects or a blend mode of its own.',
      initial: true,
    }),
  },
  followsCanvas: () => true,
} satisfies SourceSpec;

/** Its effects act on everything beneath it, down to the nearest group that has a picture of its own. */
export const ADJUSTMENT = { type: 'adjustment', params: {}, followsCanvas: () => true } satisfies SourceSpec;

export type FileSource = Source & MediaRef & Stored<typeof FILE.params>;
export type GroupSource = Source & Stored<typeof GROUP.params> & { readonly layers: readonly Layer[] };

export const groupOf = (layer: Layer | undefined): GroupSource | undefined =>
  layer?.source.type === GROUP.type ? (layer.source as GroupSource) : undefined;

export const isGroup = (layer: Layer | undefined): boolean => groupOf(layer) !== undefined;

export const isAdjustment = (layer: Layer): boolean => layer.source.type === ADJUSTMENT.type;

/** The file that a layer shows, if it shows one. */
export const fileOf = ({ source }: Pick<Layer, 'source'>): FileSource | undefined =>
  source.type === FILE.type ? (source as FileSource) : undefined;

export const paramsOf = (source: Source): Stored => source as unknown as Stored;

/** The values that decide a source's picture. */
export const pictureValues = ({ params, soundParams = [] }: SourceSpec, values: Stored): Partial<Stored> =>
  pickBy(values, (_, name) => name in params && !soundParams.includes(name));
