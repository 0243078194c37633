import { MAIN_INPUT } from './effect-spec';
import { allLayers, childrenOf } from './layer-tree';
import { SOURCE_NODE, type Effect, type Id, type Layer, type Project } from './project';

/** Why one layer's wires cannot be followed, or undefined when they can. */
export function findNodeWiringFault(effects: readonly Effect[]): string | undefined {
  const earlier = new Set([SOURCE_NODE]);
  for (const effect of effects) {
    for (const [input, wire] of Object.entries(effect.inputs)) {
      if ('node' in wire && !earlier.has(wire.node)) {
        return `the "${input}" input of ${effect.name || effect.type} must come from the source or an earlier node.`;
      }
      if ('layer' in wire && input === MAIN_INPUT) return 'only a side input can take another layer.';
    }
    earlier.add(effect.id);
  }
  return undefined;
}

export const wiredLayerIds = (layer: Layer): Id[] =>
  layer.effects.flatMap((effect) =>
    Object.values(effect.inputs).flatMap((wire) => ('layer' in wire ? wire.layer : [])),
  );

/** Why a project's wires cannot be followed, or undefined when they can. */
export function findWiringFault(project: Project): string | undefined {
  const layers = new Map(allLayers(project.layers).map((layer) => [layer.id, layer]));
  const [visiting, cleared] = [new Set<Id>(), new Set<Id>()];

  function check(layer: Layer): string | undefined {
    if (cleared.has(layer.id)) return undefined;
    if (visiting.has(layer.id)) return `In "${layer.name}", the wires between layers make a loop.`;
    visiting.add(layer.id);
    const nodeFault = findNodeWiringFault(layer.effects);
    if (nodeFault) return `In "${layer.name}", ${nodeFault}`;
    for (const id of [...wiredLayerIds(layer), ...childrenOf(layer).map((child) => child.id)]) {
      const needed = layers.get(id);
      const fault = needed
        ? check(needed)
        : `In "${layer.name}", a wire names the layer "${id}", which does not exist.`;
      if (fault) return fault;
    }
    cleared.add(layer.id);
    return undefined;
  }

  return project.layers.map(check).find(Boolean);
}
