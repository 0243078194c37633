import { customAlphabet } from 'nanoid/non-secure';
import type { EffectSpec } from './effect-spec';
import { CROP_PARAMS, LAYER_PARAMS, SOURCE_PARAMS, TRANSFORM_PARAMS } from './layer-params';
import { initialValues, type Stored } from './params';
import { fileName } from './paths';
import {
  MEDIA_SETTINGS,
  type Effect,
  type FileSource,
  type Id,
  type Layer,
  type MediaRef,
  type Project,
  type Source,
} from './project';

export const createId: () => Id = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 10);

const SOURCE_LABELS = { solid: 'Solid', gradient: 'Gradient', text: 'Text', group: 'Group', adjustment: 'Adjustment' };

export const defaultLayerName = (source: Source): string =>
  source.type === 'file' ? fileName(source.path) : SOURCE_LABELS[source.type];

export const createProject = (fields: Partial<Project> = {}): Project => ({
  width: 1920,
  height: 1080,
  fps: 30,
  duration: 5,
  fromMedia: [],
  background: null,
  range: null,
  layers: [],
  variants: [],
  ...fields,
});

/** What the editor starts with. */
export const createBlankProject = (): Project => createProject({ fromMedia: MEDIA_SETTINGS });

export const createFileSource = (media: MediaRef): FileSource => ({
  type: 'file',
  ...media,
  ...initialValues(SOURCE_PARAMS.file),
});

type SourceOfType<Type> = Extract<Source, { type: Type }>;

export const createSource = <Type extends Exclude<Source['type'], 'file'>>(
  type: Type,
  fields: Partial<SourceOfType<Type>> = {},
): SourceOfType<Type> =>
  ({
    type,
    ...initialValues(SOURCE_PARAMS[type]),
    ...(type === 'group' && { layers: [] }),
    ...fields,
  }) as unknown as SourceOfType<Type>;

export type LayerFields = Partial<Omit<Layer, 'transform'>> & { readonly transform?: Partial<Layer['transform']> };

export const createLayer = (source: Source, fields: LayerFields = {}): Layer => ({
  id: createId(),
  name: defaultLayerName(source),
  source,
  visible: true,
  solo: false,
  locked: false,
  start: 0,
  in: 0,
  out: null,
  speed: 1,
  loop: false,
  crop: initialValues(CROP_PARAMS),
  ...initialValues(LAYER_PARAMS),
  effects: [],
  ...fields,
  transform: { ...initialValues(TRANSFORM_PARAMS), ...fields.transform },
});

export const createEffect = (spec: EffectSpec, params: Stored = {}): Effect => ({
  id: createId(),
  type: spec.type,
  name: '',
  enabled: true,
  collapsed: false,
  mix: 1,
  params: { ...initialValues(spec.params), ...params },
  inputs: {},
  ...(spec.isMask && { role: 'cut' }),
});
