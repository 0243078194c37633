import { mapValues, pickBy } from 'es-toolkit';
import { createId } from '../create';
import { allLayers } from '../layer-tree';
import type { Effect, Id, Layer, Wire } from '../project';

type NewIds = ReadonlyMap<Id, Id>;

const newIdsFor = (items: readonly { id: Id }[]): NewIds => new Map(items.map(({ id }) => [id, createId()]));

function renumber(effect: Effect, ids: NewIds): Effect {
  const follow = (wire: Wire): Wire =>
    'node' in wire ? { node: ids.get(wire.node) ?? wire.node } : { layer: ids.get(wire.layer) ?? wire.layer };
  return { ...effect, id: ids.get(effect.id)!, inputs: mapValues(effect.inputs, follow) };
}

/** Copies with ids of their own. Wires among them follow the copies. */
export function copyEffects(effects: readonly Effect[]): Effect[] {
  const ids = newIdsFor(effects);
  return effects.map((effect) => renumber(effect, ids));
}

/** Copies with ids of their own. Wires among them follow the copies. */
export function copyLayers(layers: readonly Layer[]): Layer[] {
  const ids = newIdsFor(allLayers(layers).flatMap((layer) => [layer, ...layer.effects]));
  const copy = ({ source, ...layer }: Layer): Layer => ({
    ...layer,
    id: ids.get(layer.id)!,
    source: source.type === 'group' ? { ...source, layers: source.layers.map(copy) } : source,
    effects: layer.effects.map((effect) => renumber(effect, ids)),
  });
  return layers.map(copy);
}

/** A preset cannot name a layer. */
export const withoutLayerWires = (effects: readonly Effect[]): Effect[] =>
  effects.map((effect) => ({ ...effect, inputs: pickBy(effect.inputs, (wire) => 'node' in wire) as Effect['inputs'] }));
