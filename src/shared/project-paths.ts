import { mapValues } from 'es-toolkit';
import type { EffectCatalog } from './effect-spec';
import { mapLayers } from './layer-tree';
import { layersInUse } from './layers-in-use';
import type { Stored } from './params';
import type { Effect, Id, Layer, Project } from './project';
import { fileOf } from './sources';
import { inEveryVariant } from './variants';

type PathChange = (path: string) => string;

const mapParamPaths = (type: string | undefined, params: Stored, catalog: EffectCatalog, change: PathChange): Stored =>
  mapValues(params, (value, name) =>
    catalog.get(type ?? '')?.params[name]?.kind === 'file' && value ? change(value as string) : value,
  );

export const mapEffectPaths = (effects: readonly Effect[], catalog: EffectCatalog, change: PathChange): Effect[] =>
  effects.map((effect) => ({ ...effect, params: mapParamPaths(effect.type, effect.params, catalog, change) }));

/** Replaces every path that a project names: media, and files such as LUTs. */
export function mapPaths(project: Project, catalog: EffectCatalog, change: PathChange): Project {
  const effectTypes = new Map<Id, string>();
  const changed = mapLayers(project, (layer) => {
    for (const { id, type } of layer.effects) effectTypes.set(id, type);
    const file = fileOf(layer);
    const source = file ? { ...file, path: change(file.path) } : layer.source;
    return { ...layer, source, effects: mapEffectPaths(layer.effects, catalog, change) };
  });
  const variants = project.variants.map((variant) => ({
    ...variant,
    values: mapValues(variant.values, (params, id) => mapParamPaths(effectTypes.get(id), params, catalog, change)),
  }));
  return { ...changed, variants };
}

function pathsSeenBy(visit: (change: PathChange) => unknown): string[] {
  const paths = new Set<string>();
  visit((path) => {
    paths.add(path);
    return path;
  });
  return [...paths];
}

export const pathsOf = (project: Project, catalog: EffectCatalog): string[] =>
  pathsSeenBy((change) => mapPaths(project, catalog, change));

export const effectPathsOf = (effects: readonly Effect[], catalog: EffectCatalog): string[] =>
  pathsSeenBy((change) => mapEffectPaths(effects, catalog, change));

/** A bypassed effect reads nothing. */
export function pathsReadBy({ source, effects }: Layer, catalog: EffectCatalog): string[] {
  const file = fileOf({ source });
  const enabled = effects.filter(({ enabled }) => enabled);
  return [...(file ? [file.path] : []), ...effectPathsOf(enabled, catalog)];
}

/** The files without which the picture or the sound would change, in any variant. */
export const neededPaths = (project: Project, catalog: EffectCatalog): Set<string> =>
  new Set(
    inEveryVariant(project)
      .flatMap(layersInUse)
      .flatMap((layer) => pathsReadBy(layer, catalog)),
  );
