import { allLayers, childrenOf, mapLayers, visibleLayers } from './layer-tree';
import type { Id, Layer, Project } from './project';
import { wiredLayerIds } from './wiring';

/** The layers that are seen or heard, and those that they are wired to. */
export function layersInUse(project: Project): Layer[] {
  const byId = new Map(allLayers(project.layers).map((layer) => [layer.id, layer]));
  const used = new Set(visibleLayers(project.layers));
  // A set's loop also visits what is added on the way.
  for (const layer of used) {
    const wired = wiredLayerIds(layer).flatMap((id) => byId.get(id) ?? []);
    for (const needed of [...visibleLayers(childrenOf(layer)), ...wired]) used.add(needed);
  }
  return [...used];
}

/** The same picture and sound, with every effect removed that has no part in them. */
export function withoutIdleEffects(project: Project): Project {
  const used = new Set<Id>(layersInUse(project).map(({ id }) => id));
  return mapLayers(project, (layer) => (used.has(layer.id) ? layer : { ...layer, effects: [] }));
}
