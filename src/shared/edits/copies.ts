import { createId } from '../create';
import { allLayers, childrenOf, withChildren } from '../layer-tree';
import type { Effect, Id, Layer } from '../project';
import { followingCopies, type NewIds } from './references';

export interface Copies<T> {
  /** References among them follow the copies. */
  readonly copies: T[];
  readonly ids: NewIds;
}

const copyEffect = (effect: Effect, ids: NewIds): Effect =>
  followingCopies({ ...effect, id: ids.get(effect.id)! }, ids);

export function copyEffects(effects: readonly Effect[], idFor: (id: Id) => Id = () => createId()): Copies<Effect> {
  const ids = new Map(effects.map(({ id }) => [id, idFor(id)]));
  return { copies: effects.map((effect) => copyEffect(effect, ids)), ids };
}

export function copyLayers(layers: readonly Layer[], idFor: (id: Id) => Id = () => createId()): Copies<Layer> {
  const ids = new Map(allLayers(layers).flatMap((layer) => [layer, ...layer.effects].map(({ id }) => [id, idFor(id)])));
  const copy = (layer: Layer): Layer => ({
    ...withChildren(layer, childrenOf(layer).map(copy)),
    id: ids.get(layer.id)!,
    effects: layer.effects.map((effect) => copyEffect(effect, ids)),
  });
  return { copies: layers.map(copy), ids };
}

/** What was cut comes back under its own id, which mends the wires to it. Anything else gets a new one. */
export function idsFreeIn(layers: readonly Layer[]): (id: Id) => Id {
  const taken = new Set(allLayers(layers).flatMap((layer) => [layer, ...layer.effects].map(({ id }) => id)));
  return (id) => (taken.has(id) ? createId() : id);
}
