// A layer's effects, from its source to its output.
import { mapValues, once } from 'es-toolkit';
import type { EffectContext, EffectRecord } from '@/shaders/core/effect';
import type { Picture } from '@/shaders/core/picture';
import { applyPixelEffect } from '@/shaders/core/pixel-effect';
import { copy, cut, mix } from '@/shaders/operations/basic';
import { effectCatalog } from '@/shaders/registry';
import { MAIN_INPUT, MIX_PARAM, sideInputsOf } from '@/shared/effect-spec';
import { messageOf } from '@/shared/errors';
import { paramAt, valuesAt } from '@/shared/params';
import { SOURCE_NODE, type Effect, type Id, type Wire } from '@/shared/project';
import type { NodeScene } from '../scene';
import type { LoadedLayer } from './load';

/** What the effects can see besides their own layer, each as it lies in that layer's pixels. */
export interface Surroundings {
  readonly density: number;
  readonly toleratesProblems: boolean;
  below(): Picture;
  otherLayer(id: Id): Picture;
}

const isMask = (effect: Effect | undefined) =>
  effect !== undefined && 'isMask' in (effectCatalog.get(effect.type) ?? {});

/** The nodes that some side input takes. */
const tappedNodes = (effects: readonly Effect[]) =>
  new Set(
    effects.flatMap(({ inputs }) =>
      Object.entries(inputs).flatMap(([name, wire]) => (name !== MAIN_INPUT && 'node' in wire ? wire.node : [])),
    ),
  );

export function planNodes(loaded: LoadedLayer, source: Picture, around: Surroundings) {
  const { layer, time, size, assets } = loaded;
  const nodes = new Map<Id, NodeScene>([[SOURCE_NODE, { input: source, picture: source, views: {} }]]);
  const isAdjustment = layer.source.type === 'adjustment';
  const tapped = tappedNodes(layer.effects);
  let current = source;
  /** The matte of the masks so far, while a further mask is still to build on it. */
  let openMask: Picture | undefined;
  let changesAlpha = false;

  function follow(wire: Wire, takesMatte: boolean): Picture {
    if ('layer' in wire) return around.otherLayer(wire.layer);
    const node = nodes.get(wire.node)!;
    return (takesMatte && node.matte?.()) || node.picture;
  }

  function contextOf(effect: Effect, record: EffectRecord, input: Picture): EffectContext {
    const asset = assets.get(effect.id);
    if (asset?.status === 'rejected') throw asset.reason;
    const inputs = mapValues(sideInputsOf(record), ({ takes }, name) => {
      const wire = effect.inputs[name];
      return wire && follow(wire, takes === 'matte');
    });
    const params = valuesAt(record.params, effect.params, time);
    const { density, below } = around;
    return {
      params,
      input,
      inputs,
      density,
      size,
      isAdjustment,
      time,
      below,
      previousMask: openMask,
      asset: asset?.value,
    };
  }

  function applyMask(effect: Effect, input: Picture, matte: Picture): Picture {
    const next = layer.effects.slice(layer.effects.indexOf(effect) + 1).find(({ enabled }) => enabled);
    const isTapped = tapped.has(effect.id);
    openMask = !isTapped && isMask(next) ? matte : undefined;
    if (isTapped || openMask) return input;
    // Cutting an adjustment would make a hole in what lies beneath, so there a mask limits the effects before it.
    return isAdjustment ? mix(source, input, 1, matte) : cut(input, matte);
  }

  function planNode(effect: Effect, input: Picture): NodeScene {
    const record = effectCatalog.get(effect.type);
    if (!record) throw new Error(`"${layer.name}" uses the effect "${effect.type}", which this version does not have.`);
    const context = contextOf(effect, record, input);
    const matte = record.matte && once(() => record.matte!(context));
    const views = mapValues(record.views ?? {}, (view) => () => view(context));
    // A mask that adds nothing must still hand on, or apply, the masks before it.
    if (record.isNeutral?.(context.params) && !openMask) return { input, picture: input, matte, views };

    changesAlpha ||= !record.keepsAlpha;
    const full =
      'isMask' in record
        ? applyMask(effect, input, matte!())
        : 'glsl' in record
          ? applyPixelEffect(record, context)
          : record.build(context);
    return {
      input,
      picture: mix(input, full, paramAt(MIX_PARAM, effect.mix, time), context.inputs.matte),
      matte,
      views,
    };
  }

  for (const effect of layer.effects) {
    const wire = effect.inputs[MAIN_INPUT];
    const input = wire ? follow(wire, false) : current;
    let node: NodeScene = { input, picture: input, views: {} };
    try {
      if (effect.enabled) node = planNode(effect, input);
    } catch (error) {
      if (!around.toleratesProblems) throw error;
      node = { ...node, problem: messageOf(error) };
    }
    nodes.set(effect.id, node);
    current = node.picture;
  }
  // Premultiplying wipes the colour of what was keyed out, which would otherwise hide in a saved file.
  return { nodes, output: changesAlpha ? copy(current, current.rect, 'premultiplied') : current };
}
