// Effects as they travel between layers and pictures: on the clipboard, in presets, and when the canvas is resized.
import { clamp, mapValues, pickBy } from 'es-toolkit';
import { mapAnimated } from '../animation';
import type { EffectCatalog } from '../effect-spec';
import { scaling, type Matrix, type Size } from '../geometry';
import { isMask, leadIdOf } from '../masks';
import { acceptedRange, type ParamValue, type Stored } from '../params';
import type { Effect, Id, Layer, Look, Variant } from '../project';
import { isAdjustment } from '../sources';

/** Where the picture under each of some effects has moved, by the effect's id. */
export type Moves = ReadonlyMap<Id, { readonly type: string; readonly matrix: Matrix }>;

export const movesOf = (effects: readonly Effect[], matrix: Matrix): Moves =>
  new Map(effects.map(({ id, type }) => [id, { type, matrix }]));

/** An effect's values, with those that lie on the picture moved along with it. */
function carried(id: Id, values: Stored, moves: Moves, catalog: EffectCatalog): Stored {
  const move = moves.get(id);
  if (!move) return values;
  return mapValues(values, (stored, name) => {
    const param = catalog.get(move.type)?.params[name];
    if (!param?.carry) return stored;
    return mapAnimated<ParamValue>(stored, (value) => {
      const moved = param.carry!(value as never, move.matrix);
      return param.kind === 'number' ? clamp(moved as number, ...acceptedRange(param)) : moved;
    });
  });
}

export const carryEffects = (effects: readonly Effect[], moves: Moves, catalog: EffectCatalog): Effect[] =>
  effects.map((effect) => ({ ...effect, params: carried(effect.id, effect.params, moves, catalog) }));

export const carryVariants = (variants: readonly Variant[], moves: Moves, catalog: EffectCatalog): Variant[] =>
  variants.map((variant) => ({
    ...variant,
    values: mapValues(variant.values, (values, id) => carried(id, values, moves, catalog)),
  }));

/** What fits a look to a picture of this size. */
export const fittingMoves = ({ effects, size: from }: Look, size: Size): Moves =>
  from && from.width * from.height * size.width * size.height > 0
    ? movesOf(effects, scaling(size.width / from.width, size.height / from.height))
    : new Map();

export const fitLook = (look: Look, size: Size, catalog: EffectCatalog): readonly Effect[] =>
  carryEffects(look.effects, fittingMoves(look, size), catalog);

/** On an adjustment a mask limits the effects above it, and elsewhere it would cut. Wires mean the same anywhere. */
export function portableEffects(layer: Layer): readonly Effect[] {
  const { effects } = layer;
  if (!isAdjustment(layer)) return effects;
  const limitOf = (index: number) => effects.slice(index).find(({ role }) => role === 'cut');
  return effects.map((effect, index) => {
    const limit = limitOf(index);
    if (!limit) return effect;
    if (!isMask(effect)) return { ...effect, inputs: { matte: { node: leadIdOf(limit) }, ...effect.inputs } };
    return effect === limit && !effects.slice(0, index).every(isMask) ? { ...effect, role: 'matte' } : effect;
  });
}

/** A preset can name no layer, and nothing that is gone. */
export const withInnerWiresOnly = (effect: Effect): Effect => ({
  ...effect,
  inputs: pickBy(effect.inputs, (wire) => 'node' in wire && wire.lost === undefined) as Effect['inputs'],
});
