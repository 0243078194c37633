import { effectLabel, MAIN_INPUT, type EffectCatalog } from './effect-spec';
import { allLayers, childrenOf } from './layer-tree';
import { isMask } from './masks';
import { SOURCE_NODE, type Effect, type Id, type Layer, type Project, type Wire } from './project';

/** A node takes from the source and the nodes above it. A mask reads no picture, so it may lie anywhere. */
export function canTakeFrom(effects: readonly Effect[], userId: Id, input: string, node: Id): boolean {
  const [from, to] = [node, userId].map((wanted) => effects.findIndex(({ id }) => id === wanted)) as [number, number];
  return (
    node === SOURCE_NODE || (from >= 0 && from < to) || (from > to && input !== MAIN_INPUT && isMask(effects[from]))
  );
}

/** Why one layer's wires cannot be followed, or undefined when they can. */
export function findNodeWiringFault(effects: readonly Effect[]): string | undefined {
  for (const { id, name, type, inputs, role } of effects) {
    for (const [input, wire] of Object.entries(inputs)) {
      if ('node' in wire && wire.lost === undefined && !canTakeFrom(effects, id, input, wire.node)) {
        return `the "${input}" input of ${name || type} must come from the source or an earlier node.`;
      }
      if ('layer' in wire && input === MAIN_INPUT) return 'only a side input can take another layer.';
    }
    if (typeof role === 'object' && !effects.some((lead) => lead.id === role.joins && typeof lead.role === 'string')) {
      return `${name || type} must join a mask of the same layer that joins no other.`;
    }
  }
  return undefined;
}

/** Some of them may have been deleted since. */
export const layersOnWire = (wire: Wire): Id[] => ('layer' in wire ? [wire.layer, ...(wire.pieces ?? [])] : []);

const wholeWiresOf = ({ effects }: Layer): Wire[] =>
  effects.flatMap(({ inputs }) => Object.values(inputs)).filter(({ lost }) => lost === undefined);

export const wiredLayerIds = (layer: Layer): Id[] => wholeWiresOf(layer).flatMap(layersOnWire);

/** The layers that take from each layer, by its id. */
export function usersOfLayers(project: Project): Map<Id, Layer[]> {
  const users = new Map<Id, Layer[]>();
  for (const layer of allLayers(project.layers)) {
    for (const id of new Set(wiredLayerIds(layer))) users.set(id, [...(users.get(id) ?? []), layer]);
  }
  return users;
}

export const lostName = (lost: string, catalog: EffectCatalog): string => catalog.get(lost)?.label ?? lost;

/** Says which of a node's wires is broken, if any is. */
export function describeBrokenWire(effect: Effect, catalog: EffectCatalog): string | undefined {
  const lost = Object.values(effect.inputs).find((wire) => wire.lost !== undefined)?.lost;
  if (lost === undefined || !effect.enabled) return undefined;
  return `The wire from “${lostName(lost, catalog)}” to ${effectLabel(effect, catalog)} is broken.`;
}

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
    const [unknown] =
      wholeWiresOf(layer)
        .map(layersOnWire)
        .find((ids) => ids.length > 0 && !ids.some((id) => layers.has(id))) ?? [];
    if (unknown !== undefined) return `In "${layer.name}", a wire names the layer "${unknown}", which does not exist.`;
    for (const needed of [...wiredLayerIds(layer).flatMap((id) => layers.get(id) ?? []), ...childrenOf(layer)]) {
      const fault = check(needed);
      if (fault) return fault;
    }
    cleared.add(layer.id);
    return undefined;
  }

  return project.layers.map(check).find(Boolean);
}
