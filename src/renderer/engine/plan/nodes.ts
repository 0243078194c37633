// A layer's effects, from its source to its output.
import { mapValues, once } from 'es-toolkit';
import type { EffectContext, EffectRecord, PictureEffect, PixelEffect } from '@/shaders/core/effect';
import { EMPTY, shared, type Picture } from '@/shaders/core/picture';
import { applyPixelEffect } from '@/shaders/core/pixel-effect';
import { clip, copy, cut, mix, solidMatte } from '@/shaders/operations/basic';
import { blend } from '@/shaders/operations/blend';
import { effectCatalog } from '@/shaders/registry';
import { MAIN_INPUT, MIX_PARAM, sideInputsOf } from '@/shared/effect-spec';
import { messageOf } from '@/shared/errors';
import { unite, type Matrix, type Rect } from '@/shared/geometry';
import { isMask, joinedMasks } from '@/shared/masks';
import { paramAt, valuesAt } from '@/shared/params';
import { SOURCE_NODE, type Effect, type Id, type Wire } from '@/shared/project';
import { isAdjustment } from '@/shared/sources';
import { describeBrokenWire, layersOnWire } from '@/shared/wiring';
import type { Fetched } from '../fetch/fetch';
import type { NodeScene } from '../scene';
import type { PlannedLayer } from './ask';
import { regionsNeeded } from './reach';

/** What the effects can see besides their own layer, each as it lies in that layer's pixels. */
export interface Surroundings {
  readonly density: number;
  readonly toPicture: Matrix;
  readonly frame: Rect;
  /** The part of the output that can be seen. */
  readonly wanted: Rect | undefined;
  readonly toleratesProblems: boolean;
  below(): Picture;
  otherLayer(id: Id, isMatte: boolean): Picture;
}

export function planNodes(loaded: PlannedLayer & Fetched, source: Picture, around: Surroundings) {
  const { layer, time, size, assets } = loaded;
  const nodes = new Map<Id, NodeScene>([[SOURCE_NODE, { input: source, picture: source, views: {} }]]);
  const regions = regionsNeeded(layer.effects, time, around.density, around.wanted);
  const mixOf = (effect: Effect) => paramAt(MIX_PARAM, effect.mix, time);
  let current = source;
  let changesAlpha = false;

  function contextOf(effect: Effect, record: EffectRecord, input: Picture, inputs = {}): EffectContext {
    const asset = assets.get(effect.id);
    if (asset?.status === 'rejected') throw asset.reason;
    const params = valuesAt(record.params, effect.params, time);
    const { density, toPicture, frame, below } = around;
    const sourceTime = time * layer.speed;
    return {
      params,
      input,
      inputs,
      density,
      toPicture,
      size,
      frame,
      time: sourceTime,
      below,
      asset: asset?.value,
    };
  }

  /** The matte of a mask and all that are joined with it, over a picture. Undefined while none is on and drawn. */
  function matteOf(mask: Effect, over: Picture): Picture | undefined {
    const masks = joinedMasks(layer.effects, mask);
    const withoutMasks = masks[0]!.role === 'cut' ? solidMatte(over.rect) : EMPTY;
    return masks.reduce<Picture | undefined>((previousMask, each) => {
      const record = effectCatalog.get(each.type)!;
      const context = { ...contextOf(each, record, over), previousMask };
      if (!each.enabled || record.isNeutral?.(context.params)) return previousMask;
      return mix(previousMask ?? withoutMasks, record.matte!(context), mixOf(each));
    }, undefined);
  }

  /** A broken wire gives what a layer that has ended would. */
  function follow(wire: Wire, takesMatte: boolean, input: Picture): Picture | undefined {
    if (wire.lost !== undefined) return takesMatte ? EMPTY : undefined;
    if ('layer' in wire) {
      return layersOnWire(wire).reduce((earlier, id) => blend(earlier, around.otherLayer(id, takesMatte)), EMPTY);
    }
    const [from, node] = [layer.effects.find(({ id }) => id === wire.node), nodes.get(wire.node)];
    if (isMask(from) && (takesMatte || !node)) return matteOf(from, input);
    return (takesMatte && node!.matte?.()) || node!.picture;
  }

  const sideInputs = (effect: Effect, record: EffectRecord, input: Picture) =>
    mapValues(sideInputsOf(record), ({ takes }, name) => {
      const wire = effect.inputs[name];
      return wire && follow(wire, takes === 'matte', input);
    });

  /** The lead makes the cut for all, also while it is bypassed itself. */
  function planMask(effect: Effect, record: EffectRecord, input: Picture): NodeScene {
    const matte = once(() => matteOf(effect, input));
    if (effect.role !== 'cut' || !matte()) return { input, picture: input, matte, views: {} };
    changesAlpha = true;
    // Cutting an adjustment would make a hole in what lies beneath, so there a mask limits the effects before it.
    const full = isAdjustment(layer) ? mix(source, input, 1, matte()) : cut(input, matte()!);
    return { input, picture: mix(input, full, 1, sideInputs(effect, record, input).matte), matte, views: {} };
  }

  function planEffect(effect: Effect, record: PixelEffect | PictureEffect, input: Picture): NodeScene {
    // An effect that reads around a pixel takes several passes.
    const read = record.reach?.(valuesAt(record.params, effect.params, time));
    const reused = read?.soft || read?.hard ? shared(input) : input;
    const context = contextOf(effect, record, reused, sideInputs(effect, record, input));
    const matte = record.matte && once(() => record.matte!(context));
    const views = mapValues(record.views ?? {}, (view) => () => view(context));
    if (record.isNeutral?.(context.params)) return { input, picture: input, matte, views };
    changesAlpha ||= !record.keepsAlpha;
    const full = 'glsl' in record ? applyPixelEffect(record, context) : record.build(context);
    // What a layer grows by is left out where nothing would see it.
    const needed = regions.has(effect) ? clip(full, unite(source.rect, regions.get(effect)!)) : full;
    return { input, picture: mix(reused, needed, mixOf(effect), context.inputs.matte), matte, views };
  }

  function planNode(effect: Effect, input: Picture): NodeScene {
    const record = effectCatalog.get(effect.type);
    if (record && !('glsl' in record || 'build' in record)) return planMask(effect, record, input);
    if (!effect.enabled) return { input, picture: input, views: {} };
    if (!record) throw new Error(`"${layer.name}" uses the effect "${effect.type}", which this version does not have.`);
    return planEffect(effect, record, input);
  }

  for (const effect of layer.effects) {
    const wire = effect.inputs[MAIN_INPUT];
    const input = (wire && follow(wire, false, current)) ?? current;
    const problem = describeBrokenWire(effect, effectCatalog);
    if (problem && !around.toleratesProblems) throw new Error(`${layer.name}: ${problem}`);
    let node: NodeScene;
    try {
      node = { ...planNode(effect, input), problem };
    } catch (error) {
      if (!around.toleratesProblems) throw error;
      node = { input, picture: input, views: {}, problem: messageOf(error) };
    }
    nodes.set(effect.id, node);
    current = node.picture;
  }
  // Premultiplying wipes the colour of what was keyed out, which would otherwise hide in a saved file.
  return { nodes, output: changesAlpha ? copy(current, current.rect, 'premultiplied') : current };
}
