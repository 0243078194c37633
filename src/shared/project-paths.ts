import { mapValues } from 'es-toolkit';
import type { EffectCatalog } from './effect-spec';
import { mapLayers } from './layer-tree';
import type { Stored } from './params';
import type { Effect, Id, Project } from './project';
import { fileOf } from './sources';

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
