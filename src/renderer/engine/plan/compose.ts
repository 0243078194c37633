// The second half of planning a frame: pure, from loaded layers to pictures.
import { once } from 'es-toolkit';
import { EMPTY, type Picture } from '@/shaders/core/picture';
import { clip, fade, fill, mix, solidMatte } from '@/shaders/operations/basic';
import { blend } from '@/shaders/operations/blend';
import { transform } from '@/shaders/operations/transform';
import { parseColor } from '@/shared/color';
import {
  chain,
  grow,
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
import { croppedRect } from '@/shared/layer-geometry';
import { LAYER_PARAMS } from '@/shared/layer-params';
import { activeLayers } from '@/shared/layer-tree';
import { paramAt } from '@/shared/params';
import type { Id, Project } from '@/shared/project';
import type { LayerScene, Scene } from '../scene';
import type { LoadedFrame, LoadedLayer, Space } from './load';
import { planNodes } from './nodes';
import { Pile } from './pile';

/** The size of the picture that a canvas gives at a scale. */
export const scaledSize = ({ width, height }: Size, scale = 1): Size => ({
  width: Math.max(1, Math.round(width * scale)),
  height: Math.max(1, Math.round(height * scale)),
});

const isCropped = ({ layer, time, size }: LoadedLayer) => {
  const { width, height } = croppedRect(layer, time, size);
  return width < size.width || height < size.height;
};

export function composeScene(project: Project, { root, layers }: LoadedFrame, toleratesProblems = false): Scene {
  const planned = new Map<Id, LayerScene>();
  const planning = new Set<Id>();
  /** The pile that is being built for a list of layers, and the layer that goes on next. */
  const building = new Map<Space['layers'], { pile: Pile; next: Id }>();

  /** From a space's pixels to its picture's. The canvas is stretched by under a pixel, to end on whole ones. */
  function toPicture({ scale }: Space): Matrix {
    const { width, height } = scaledSize(project, scale);
    return scaling(width / project.width, height / project.height);
  }

  /** A moved group shows what lies off its canvas, up to a canvas away. */
  function visiblePart(space: Space): Rect {
    const canvas = rectOf(project);
    const seen = intersect(mapRect(invert(space.matrix), canvas), grow(canvas, canvas.width, canvas.height));
    return roundOut(mapRect(toPicture(space), unite(canvas, seen)));
  }

  /** From a layer's picture to its space's. */
  function layerToSpace(loaded: LoadedLayer): Matrix {
    const { layer, source, inner, space, size, matrix } = loaded;
    if (layer.source.type === 'adjustment') return scaling(1);
    const { width, height } = source?.picture.rect ?? scaledSize(project, inner!.scale);
    return chain(scaling(size.width / width, size.height / height), matrix, toPicture(space));
  }

  const layerToCanvas = (loaded: LoadedLayer) =>
    chain(layerToSpace(loaded), invert(toPicture(loaded.space)), loaded.space.matrix);

  function pictureBelow(loaded: LoadedLayer): Picture {
    const known = building.get(loaded.space.layers);
    return known?.next === loaded.layer.id ? known.pile.picture : composeSpace(loaded.space, loaded.layer.id);
  }

  function sourceOf(loaded: LoadedLayer, density: number): Picture {
    const { layer, source, inner, time, size } = loaded;
    if (layer.source.type === 'adjustment') return pictureBelow(loaded);
    const whole = source?.picture ?? composeSpace(inner!);
    return isCropped(loaded) ? clip(whole, rounded(mapRect(scaling(density), croppedRect(layer, time, size)))) : whole;
  }

  function planLayer(loaded: LoadedLayer): LayerScene | undefined {
    const { layer, space, size, problem } = loaded;
    // A layer can come to need itself, through a wire to a layer that looks at what is beneath it.
    if (planned.has(layer.id) || planning.has(layer.id)) return planned.get(layer.id);
    planning.add(layer.id);
    const density = loaded.source?.density ?? (loaded.inner ?? space).scale;
    const below = once(() => transform(pictureBelow(loaded), invert(layerToSpace(loaded))));
    const { nodes, output } = planNodes(loaded, sourceOf(loaded, density), {
      density,
      toleratesProblems,
      below,
      otherLayer(id) {
        const other = layers.get(id);
        const scene = other?.isInTime && planLayer(other);
        if (!scene) return EMPTY;
        return transform(
          scene.output,
          chain(layerToCanvas(other), invert(layerToCanvas(loaded))),
          other.layer.sampling,
        );
      },
    });
    const place = (picture: Picture) =>
      clip(transform(picture, chain(layerToCanvas(loaded), toPicture(root)), layer.sampling), visiblePart(root));
    const matrix = chain(loaded.matrix, space.matrix);
    planned.set(layer.id, { size, matrix, density, nodes, output, below, place, problem });
    return planned.get(layer.id);
  }

  function addLayer(pile: Pile, loaded: LoadedLayer, visible: Rect): void {
    const { layer, space, time, size, matrix } = loaded;
    const output = planLayer(loaded)?.output;
    if (!output) return;
    const placed = clip(transform(output, layerToSpace(loaded), layer.sampling), visible);
    const opacity = paramAt(LAYER_PARAMS.opacity, layer.opacity, time);
    if (layer.source.type !== 'adjustment') return pile.add(fade(placed, opacity), layer.blend);

    const below = pile.picture;
    const reach = transform(solidMatte(rounded(croppedRect(layer, time, size))), chain(matrix, toPicture(space)));
    pile.replace(mix(below, layer.blend === 'normal' ? placed : blend(below, placed, layer.blend), opacity, reach));
  }

  function composeSpace(space: Space, below?: Id): Picture {
    const pile = new Pile();
    const visible = visiblePart(space);
    if (space.layers === root.layers && project.background) pile.add(fill(parseColor(project.background), visible));
    const active = new Set(activeLayers(space.layers));
    for (const layer of space.layers) {
      if (layer.id === below) break;
      const loaded = layers.get(layer.id);
      if (!active.has(layer) || !loaded?.isInTime) continue;
      building.set(space.layers, { pile, next: layer.id });
      addLayer(pile, loaded, visible);
      building.delete(space.layers);
    }
    return pile.picture;
  }

  const picture = composeSpace(root);
  for (const loaded of layers.values()) planLayer(loaded);
  return { picture, layers: planned };
}
