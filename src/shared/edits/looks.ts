// Effects as they travel between layers and pictures: on the clipboard, in presets, and when the canvas is resized.
import { clamp, mapValues, pickBy } from 'es-toolkit';
import { mapAnimated } from '../animation';
import type { EffectCatalog } from '../effect-spec';
import { scaling, type Matrix, type Size } from '../geometry';
import { isMask, leadIdOf } from '../masks';
import { acceptedRange, type ParamValue, type Stored } from '../params';
import type { Effect, Layer, Look } from '../project';
import { isAdjustment } from '../sources';

/** An effect's values, with those that lie on the picture moved along with it. */
export const carryValues = (type: string, values: Stored, matrix: Matrix, catalog: EffectCatalog): Stored =>
  mapValues(values, (stored, name) => {
    const param = catalog.get(type)?.params[name];
    if (!param?.carry) return stored;
    return mapAnimated<ParamValue>(stored, (value) => {
      const carried = param.carry!(value as never, matrix);
      return param.kind === 'number' ? clamp(carried as number, ...acceptedRange(param)) : carried;
    });
  });

/** The effects for a picture of this size. */
export function fitLook({ effects, size: from }: Look, size: Size, catalog: EffectCatalog): readonly Effect[] {
  if (!from || !(from.width * from.height * size.width * size.height > 0)) return effects;
  const matrix = scaling(size.width / from.width, size.height / from.height);
  return effects.map((effect) => ({ ...effect, params: carryValues(effect.type, effect.params, matrix, catalog) }));
}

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
