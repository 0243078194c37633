import { omit } from 'es-toolkit';
import { castDraft } from 'immer';
import { createEffect } from '../create';
import { MAIN_INPUT, type EffectSpec } from '../effect-spec';
import { findLayer } from '../layer-tree';
import { isMask, joinedMasks, leadIdOf } from '../masks';
import type { Stored } from '../params';
import type { Effect, Id, MaskRole, Wire } from '../project';
import { canTakeFrom } from '../wiring';
import { copyEffects, idsFreeIn } from './copies';
import { editLayers, inTurn, type Edit } from './edit';
import { changeEffectValue } from './properties';
import { afterCopy, type Origin } from './references';
import { restructuring } from './restructuring';

type EffectsChange = (effects: readonly Effect[]) => readonly Effect[];

const changeEffects = (layerId: Id, change: EffectsChange): Edit =>
  editLayers([layerId], (draft, layer) => (draft.effects = castDraft(change(layer.effects))));

const editEffectList = (layerId: Id, change: EffectsChange): Edit => restructuring(changeEffects(layerId, change));

/** With no index, at the end. */
export const addEffects = (layerId: Id, added: readonly Effect[], index = Infinity): Edit =>
  editEffectList(layerId, (effects) => effects.toSpliced(index, 0, ...added));

/** Adds copies. With an origin they bring their values in each variant, and nodes that were cut come back as they were. */
export const addCopiesOf =
  (layerId: Id, effects: readonly Effect[], origin?: Origin, index = Infinity): Edit =>
  (project) => {
    const { copies, ids } = copyEffects(effects, origin && idsFreeIn(project.layers));
    const add = changeEffects(layerId, (present) => present.toSpliced(index, 0, ...copies));
    return restructuring(origin ? inTurn([add, afterCopy(ids, origin)]) : add, origin)(project);
  };

export const removeEffect = (layerId: Id, id: Id): Edit =>
  editEffectList(layerId, (effects) => effects.filter((effect) => effect.id !== id));

/** A mask's copy joins it, so that moving the copy adds an area. */
export const duplicateEffect =
  (layerId: Id, id: Id): Edit =>
  (project) => {
    const effects = findLayer(project, layerId)?.effects ?? [];
    const index = effects.findIndex((effect) => effect.id === id);
    const original = effects[index];
    if (!original) return project;
    const { copies, ids } = copyEffects([original]);
    const copy = isMask(original) ? { ...copies[0]!, role: { joins: leadIdOf(original) } } : copies[0]!;
    return inTurn([addEffects(layerId, [copy], index + 1), afterCopy(ids, project)])(project);
  };

/** Moves an effect into the gap before the one at `gap`. A wire that would then run backwards is broken. */
export const moveEffect = (layerId: Id, id: Id, gap: number): Edit =>
  editEffectList(layerId, (effects) => {
    const from = effects.findIndex((effect) => effect.id === id);
    const to = Math.min(effects.length - 1, Math.max(0, gap > from ? gap - 1 : gap));
    return from < 0 || from === to ? effects : effects.toSpliced(from, 1).toSpliced(to, 0, effects[from]!);
  });

/** Replaces values whole, keyframes and all. */
export const setParams = (id: Id, params: Stored): Edit =>
  inTurn(Object.entries(params).map(([name, value]) => changeEffectValue(id, name, () => value)));

export function resetEffect(id: Id, spec: EffectSpec): Edit {
  const { params, mix } = createEffect(spec);
  return setParams(id, { ...params, mix });
}

/** A lead that joins another mask brings its own along. */
function withRole(effects: readonly Effect[], mask: Effect, role: MaskRole): readonly Effect[] {
  const changed = typeof role === 'object' && leadIdOf(mask) === mask.id ? joinedMasks(effects, mask) : [mask];
  return effects.map((effect) => (changed.includes(effect) ? { ...effect, role } : effect));
}

export const setMaskRole = (layerId: Id, id: Id, role: MaskRole): Edit =>
  editEffectList(layerId, (effects) => {
    const mask = effects.find((effect) => effect.id === id);
    return isMask(mask) ? withRole(effects, mask, role) : effects;
  });

/**
 * With no wire, the input goes back to its default. A mask that is wired to a side input only gives its matte from
 * then on. Refuses a wire that would make a loop.
 */
export const connect = (layerId: Id, id: Id, input: string, wire: Wire | undefined): Edit =>
  editEffectList(layerId, (effects) => {
    const node = wire && 'node' in wire ? wire.node : undefined;
    if (node !== undefined && !canTakeFrom(effects, id, input, node)) {
      throw new Error('That wire would make a loop. A node can only take from the nodes above it.');
    }
    const from = effects.find((effect) => effect.id === node);
    return (isMask(from) && input !== MAIN_INPUT ? withRole(effects, from, 'matte') : effects).map((effect) =>
      effect.id === id
        ? { ...effect, inputs: wire ? { ...effect.inputs, [input]: wire } : omit(effect.inputs, [input]) }
        : effect,
    );
  });
