// The last step of a frame: pure, from its plan and what was fetched to pictures.
import { once } from 'es-toolkit';
import { EMPTY, type Picture } from '@/shaders/core/picture';
import { sizeAt, type Drawn } from '@/shaders/core/source';
import { draftPicture, placeholder } from '@/shaders/frames/stand-ins';
import { clip, cut, fade, fill, mix, solidMatte } from '@/shaders/operations/basic';
import { blend } from '@/shaders/operations/blend';
import { transform } from '@/shaders/operations/transform';
import { effectCatalog, sourceRecordOf } from '@/shaders/registry';
import { parseColor } from '@/shared/color';
import {
  chain,
  grow,
  IDENTITY,
  intersect,
  invert,
  mapRect,
  rectOf,
  rounded,
  roundOut,
  scaling,
  unite,
  type Matrix,
  type Rect,
  type Size,
} from '@/shared/geometry';
import { croppedRect, isCropped } from '@/shared/layer-geometry';
import { LAYER_PARAMS } from '@/shared/layer-params';
import { allLayers, childrenOf, visibleLayers } from '@/shared/layer-tree';
import { paramAt } from '@/shared/params';
import { passesThrough, readsBelow } from '@/shared/placing';
import type { Id, Layer } from '@/shared/project';
import { isAdjustment } from '@/shared/sources';
import { wiredLayerIds } from '@/shared/wiring';
import type { Fetched } from '../fetch/fetch';
import type { LayerScene, Scene } from '../scene';
import type { FramePlan, PlannedLayer, Space } from './ask';
import { planNodes } from './nodes';
import { Pile } from './pile';

/** The size of the picture that a canvas gives at a scale. */
export const scaledSize = ({ width, height }: Size, scale = 1): Size => ({
  width: Math.max(1, Math.round(width * scale)),
  height: Math.max(1, Math.round(height * scale)),
});

/** How far a group's picture may reach past its canvas, in lengths of the whole picture. */
const MOST_OVERHANG = 2;

interface Stacking {
  /** Stops beneath this layer. */
  readonly until?: Id;
  /** The members of a group that passes through, without what is beneath it. */
  readonly isApart?: boolean;
}

/** `drawn` is missing for a group or an adjustment, whose source is other layers. */
type LoadedLayer = PlannedLayer & Fetched & { readonly drawn?: Drawn };

function drawSource({ layer, source }: PlannedLayer, { frames, proxy, problem }: Fetched): Drawn | undefined {
  const { size, density } = source;
  if (problem !== undefined) return { picture: placeholder(sizeAt(size, density)), density };
  if (proxy) return { picture: draftPicture(proxy, sizeAt(size, density)), density };
  return sourceRecordOf(layer).draw?.(source, frames);
}

const opacityOf = ({ layer, time }: LoadedLayer) => paramAt(LAYER_PARAMS.opacity, layer.opacity, time);

/** Such a layer has no pixels of its own to move. Its picture lies in its space, and its transform moves its edges. */
const liesInSpace = ({ drawn, inner }: LoadedLayer) => !drawn && !inner;

export function composeScene(plan: FramePlan, fetched: ReadonlyMap<Id, Fetched>): Scene {
  const {
    project,
    root,
    options: { toleratesProblems = false },
  } = plan;
  const layers = new Map<Id, LoadedLayer>();
  for (const [id, layer] of plan.layers) {
    const own = fetched.get(id)!;
    if (own.problem !== undefined && !toleratesProblems) throw new Error(own.problem);
    layers.set(id, { ...layer, ...own, drawn: drawSource(layer, own) });
  }
  const wired = new Set([...layers.values()].flatMap(({ layer }) => wiredLayerIds(layer)));
  const planned = new Map<Id, LayerScene>();
  const planning = new Set<Id>();

  /** From a space's pixels to its picture's. The canvas is stretched by under a pixel, to end on whole ones. */
  function toPicture({ scale }: Space): Matrix {
    const { width, height } = scaledSize(project, scale);
    return scaling(width / project.width, height / project.height);
  }

  /** A moved group shows what lies off its canvas. The limit, in the group's pixels, matters only when it is squashed. */
  function visiblePart(space: Space): Rect {
    const canvas = rectOf(project);
    const reach = Math.max(canvas.width, canvas.height) * MOST_OVERHANG * Math.max(1, root.scale / space.scale);
    const seen = intersect(mapRect(invert(space.matrix), canvas), grow(canvas, reach));
    return roundOut(mapRect(toPicture(space), unite(canvas, seen)));
  }

  /** From a layer's picture to its space's. */
  function layerToSpace(loaded: LoadedLayer): Matrix {
    const { drawn, inner, space, size, matrix } = loaded;
    if (liesInSpace(loaded)) return IDENTITY;
    const { width, height } = drawn?.picture.rect ?? scaledSize(project, inner!.scale);
    return chain(scaling(size.width / width, size.height / height), matrix, toPicture(space));
  }

  const layerToCanvas = (loaded: LoadedLayer) =>
    chain(layerToSpace(loaded), invert(toPicture(loaded.space)), loaded.space.matrix);

  /** What its crop leaves of a layer that lies in its space, as a matte. */
  const reachOf = ({ layer, time, size, matrix, space }: LoadedLayer) =>
    transform(solidMatte(rounded(croppedRect(layer, time, size))), chain(matrix, toPicture(space)));

  function sourceOf(loaded: LoadedLayer, density: number, beneath: () => Picture): Picture {
    const { layer, drawn, inner, space, time, size } = loaded;
    if (isAdjustment(layer)) return beneath();
    if (passesThrough(layer)) {
      const members = addLayers(new Pile(), childrenOf(layer), visiblePart(space), { isApart: true }).picture;
      return isCropped(layer) ? cut(members, reachOf(loaded)) : members;
    }
    const whole = drawn?.picture ?? composeSpace(inner!);
    return isCropped(layer) ? clip(whole, rounded(mapRect(scaling(density), croppedRect(layer, time, size)))) : whole;
  }

  function otherLayer(id: Id, user: LoadedLayer, isMatte: boolean): Picture {
    const other = layers.get(id);
    const scene = other?.isInTime && planLayer(other);
    if (!scene) return EMPTY;
    const placed = transform(scene.output, chain(scene.toCanvas, invert(layerToCanvas(user))), other.layer.sampling);
    return isMatte ? fade(placed, opacityOf(other)) : placed;
  }

  /** `pile` holds what is beneath the layer, where that is at hand. */
  function buildLayer(loaded: LoadedLayer, pile?: Pile): LayerScene {
    const { layer, space, size, problem } = loaded;
    const density = loaded.drawn?.density ?? (loaded.inner ?? space).scale;
    const behind = (beneath: Picture) => transform(beneath, invert(layerToSpace(loaded)));
    const beneath = once(() => pile?.picture ?? composeSpace(space, layer.id));
    const { nodes, output } = planNodes(loaded, sourceOf(loaded, density, beneath), {
      density,
      toPicture: liesInSpace(loaded) ? chain(loaded.matrix, toPicture(space)) : scaling(density),
      frame: mapRect(invert(layerToCanvas(loaded)), rectOf(project)),
      // A wire may lead to any part of a layer.
      wanted: wired.has(layer.id) ? undefined : mapRect(invert(layerToSpace(loaded)), visiblePart(space)),
      toleratesProblems,
      below: once(() => behind(beneath())),
      otherLayer: (id, isMatte) => otherLayer(id, loaded, isMatte),
    });
    const [matrix, toCanvas] = [chain(loaded.matrix, space.matrix), layerToCanvas(loaded)];
    const below = once(() => behind(composeSpace(space, layer.id)));
    const place = (picture: Picture) =>
      clip(transform(picture, chain(toCanvas, toPicture(root)), layer.sampling), visiblePart(root));
    return { size, matrix, toCanvas, density, nodes, output, below, place, problem };
  }

  function planLayer(loaded: LoadedLayer, pile?: Pile): LayerScene | undefined {
    const { id } = loaded.layer;
    // A layer can come to need itself, through a wire to a layer that looks at what is beneath it.
    if (!planning.has(id)) {
      planning.add(id);
      planned.set(id, buildLayer(loaded, pile));
    }
    return planned.get(id);
  }

  function addPassingGroup(pile: Pile, loaded: LoadedLayer, visible: Rect, way: Stacking): void {
    const { layer } = loaded;
    const [members, opacity] = [childrenOf(layer), opacityOf(loaded)];
    if (opacity >= 1 && !isCropped(layer)) return void addLayers(pile, members, visible, way);
    if (!readsBelow(layer, effectCatalog)) return pile.add(fade(planLayer(loaded)?.output ?? EMPTY, opacity));
    const [before, withMembers] = [pile.picture, new Pile()];
    withMembers.add(before);
    const after = addLayers(withMembers, members, visible, way).picture;
    pile.replace(mix(before, after, opacity, isCropped(layer) ? reachOf(loaded) : undefined));
  }

  function addLayer(pile: Pile, loaded: LoadedLayer, visible: Rect, { isApart }: Stacking): void {
    const { layer } = loaded;
    const scene = isApart && readsBelow(layer, effectCatalog) ? buildLayer(loaded, pile) : planLayer(loaded, pile);
    if (!scene) return;
    const placed = clip(transform(scene.output, layerToSpace(loaded), layer.sampling), visible);
    if (!isAdjustment(layer)) return pile.add(fade(placed, opacityOf(loaded)), layer.blend);
    const below = pile.picture;
    const adjusted = layer.blend === 'normal' ? placed : blend(below, placed, layer.blend);
    pile.replace(mix(below, adjusted, opacityOf(loaded), reachOf(loaded)));
  }

  function addLayers(pile: Pile, list: readonly Layer[], visible: Rect, way: Stacking): Pile {
    const end = way.until ? list.findIndex((layer) => allLayers([layer]).some(({ id }) => id === way.until)) : -1;
    for (const layer of visibleLayers(end < 0 ? list : list.slice(0, end))) {
      const loaded = layers.get(layer.id);
      if (loaded?.isInTime) (passesThrough(layer) ? addPassingGroup : addLayer)(pile, loaded, visible, way);
    }
    const isInsideLast = end >= 0 && list[end]!.id !== way.until;
    return isInsideLast ? addLayers(pile, childrenOf(list[end]!), visible, way) : pile;
  }

  function composeSpace(space: Space, until?: Id): Picture {
    const pile = new Pile();
    const visible = visiblePart(space);
    if (space === root && project.background) pile.add(fill(parseColor(project.background), visible));
    return addLayers(pile, space.layers, visible, { until }).picture;
  }

  const picture = composeSpace(root);
  for (const loaded of layers.values()) planLayer(loaded);
  return { picture, layers: planned, hasProxies: layers.values().some(({ proxy }) => proxy) };
}
