import { upperFirst } from 'es-toolkit';
import { customAlphabet } from 'nanoid/non-secure';
import type { EffectSpec } from './effect-spec';
import { CROP_PARAMS, LAYER_PARAMS, TRANSFORM_PARAMS } from './layer-params';
import { initialValues, type Params, type Stored } from './params';
import { fileName } from './paths';
import { MEDIA_SETTINGS, type Effect, type Id, type Layer, type MediaRef, type Project, type Source } from './project';
import { FILE, fileOf, GROUP, type FileSource, type GroupSource, type SourceSpec } from './sources';

export const createId: () => Id = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 10);

export function defaultLayerName(source: Source): string {
  const file = fileOf({ source });
  return file ? fileName(file.path) : upperFirst(source.type);
}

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

export const createSource = <P extends Params>(
  { type, params }: SourceSpec<P>,
  values: Partial<Stored<P>> = {},
): Source & Stored<P> => ({
  type,
  ...initialValues(params),
  ...values,
});

export const createFileSource = (media: MediaRef): FileSource => ({ ...createSource(FILE), ...media });

export const createGroupSource = (layers: readonly Layer[], passesThrough = true): GroupSource => ({
  ...createSource(GROUP, { passesThrough }),
  layers,
});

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
