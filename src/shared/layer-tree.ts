import type { Effect, Id, Layer, Project } from './project';
import { groupOf, isGroup, type GroupSource } from './sources';

export const childrenOf = (layer: Layer): readonly Layer[] => groupOf(layer)?.layers ?? [];

/** Every layer at any depth, each group before its members. */
export const allLayers = (layers: readonly Layer[]): Layer[] =>
  layers.flatMap((layer) => [layer, ...allLayers(childrenOf(layer))]);

/** The groups that hold a layer, outermost first, and then the layer. Empty when it does not exist. */
export function pathToLayer(layers: readonly Layer[], id: Id): Layer[] {
  for (const layer of layers) {
    if (layer.id === id) return [layer];
    const inside = pathToLayer(childrenOf(layer), id);
    if (inside.length > 0) return [layer, ...inside];
  }
  return [];
}

export const findLayer = (project: Project, id: Id): Layer | undefined => pathToLayer(project.layers, id).at(-1);

/** Keeps each item that did not change, and the list itself when none did, so identity still means "unchanged". */
function mapShared<T>(items: readonly T[], change: (item: T) => T): readonly T[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

export function withChildren(layer: Layer, layers: readonly Layer[]): Layer {
  const group = groupOf(layer);
  return !group || layers === group.layers ? layer : { ...layer, source: { ...group, layers } as GroupSource };
}

/** Replaces every layer at any depth, members before their group. */
export function mapLayers(project: Project, change: (layer: Layer) => Layer): Project {
  const visit = (layer: Layer): Layer => change(withChildren(layer, mapShared(childrenOf(layer), visit)));
  const layers = mapShared(project.layers, visit);
  return layers === project.layers ? project : { ...project, layers };
}

export const mapEffects = (project: Project, change: (effect: Effect, layer: Layer) => Effect): Project =>
  mapLayers(project, (layer) => {
    const effects = mapShared(layer.effects, (effect) => change(effect, layer));
    return effects === layer.effects ? layer : { ...layer, effects };
  });

export const allEffects = (layers: readonly Layer[]): Effect[] => allLayers(layers).flatMap(({ effects }) => effects);

export const visibleLayers = (layers: readonly Layer[]): Layer[] => layers.filter(({ visible }) => visible);

/** The paths to the layers that are not groups, and that neither they nor a group above them hides. Bottom first. */
export const visiblePaths = (layers: readonly Layer[]): Layer[][] =>
  visibleLayers(layers).flatMap((layer) =>
    isGroup(layer) ? visiblePaths(childrenOf(layer)).map((path) => [layer, ...path]) : [[layer]],
  );
