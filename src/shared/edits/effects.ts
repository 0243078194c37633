import { castDraft } from 'immer';
import { createEffect } from '../create';
import type { EffectSpec } from '../effect-spec';
import type { Stored } from '../params';
import type { Effect, Id, Wire } from '../project';
import { copyEffects } from './copies';
import { editEffect, editLayers, restructuring, type Edit } from './edit';

const editEffectList = (layerId: Id, change: (effects: readonly Effect[]) => readonly Effect[]): Edit =>
  restructuring(editLayers([layerId], (draft, layer) => (draft.effects = castDraft(change(layer.effects)))));

/** With no index, at the end. */
export const addEffects = (layerId: Id, added: readonly Effect[], index = Infinity): Edit =>
  editEffectList(layerId, (effects) => effects.toSpliced(index, 0, ...added));

export const removeEffect = (layerId: Id, id: Id): Edit =>
  editEffectList(layerId, (effects) => effects.filter((effect) => effect.id !== id));

export const duplicateEffect = (layerId: Id, id: Id): Edit =>
  editEffectList(layerId, (effects) =>
    effects.flatMap((effect) => (effect.id === id ? [effect, ...copyEffects([effect])] : effect)),
  );

/** Moves an effect into the gap before the one at `gap`. A wire that would then run backwards is dropped. */
export const moveEffect = (layerId: Id, id: Id, gap: number): Edit =>
  editEffectList(layerId, (effects) => {
    const from = effects.findIndex((effect) => effect.id === id);
    const to = Math.min(effects.length - 1, Math.max(0, gap > from ? gap - 1 : gap));
    return from < 0 || from === to ? effects : effects.toSpliced(from, 1).toSpliced(to, 0, effects[from]!);
  });

export const setParams = (id: Id, params: Stored): Edit =>
  editEffect(id, (effect) => Object.assign(effect.params, params));

export function resetEffect(id: Id, spec: EffectSpec): Edit {
  const { params, mix } = createEffect(spec);
  return editEffect(id, (effect) => Object.assign(effect, { params, mix }));
}

/** With no wire, the input goes back to its default. Refuses a wire that would make a loop. */
export const connect = (layerId: Id, id: Id, input: string, wire: Wire | undefined): Edit =>
  editEffectList(layerId, (effects) => {
    const indexOf = (node: Id) => effects.findIndex((effect) => effect.id === node);
    if (wire && 'node' in wire && indexOf(wire.node) >= indexOf(id)) {
      throw new Error('That wire would make a loop. A node can only take from the nodes above it.');
    }
    return effects.map((effect) => {
      if (effect.id !== id) return effect;
      const inputs = { ...effect.inputs };
      if (wire) inputs[input] = wire;
      else delete inputs[input];
      return { ...effect, inputs };
    });
  });
