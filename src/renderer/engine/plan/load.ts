// The first half of planning a frame: find where each layer lies, and wait for its frame and files, all at once.
import { clamp } from 'es-toolkit';
import { effectCatalog } from '@/shaders/registry';
import { messageOf } from '@/shared/errors';
import { IDENTITY, stretchOf, type Matrix, type Size } from '@/shared/geometry';
import { betweenCorners } from '@/shared/layer-geometry';
import { showsAt } from '@/shared/layer-time';
import { childrenOf, findLayer, visibleLayers } from '@/shared/layer-tree';
import { findPlacement, passesThrough, placeLayer, type Placement } from '@/shared/placing';
import type { Id, Layer, Project } from '@/shared/project';
import type { Moment } from '@/shared/time';
import { wiredLayerIds } from '@/shared/wiring';
import { resolveSolo } from '../../media/solo';
import type { SceneOptions } from '../scene';
import type { Assets } from '../sources/assets';
import {
  fileContent,
  gradientContent,
  placeholderContent,
  solidContent,
  textContent,
  type Content,
  type ContentServices,
  type Drawn,
} from '../sources/content';

/** The canvas that layers are drawn on: the project's, or that of a group with a picture of its own. */
export interface Space {
  readonly layers: readonly Layer[];
  /** Picture pixels for each of its pixels. */
  readonly scale: number;
  /** To the project's canvas. */
  readonly matrix: Matrix;
}

export interface LoadedLayer {
  readonly layer: Layer;
  readonly space: Space;
  /** In the layer's own time. */
  readonly time: number;
  readonly isInTime: boolean;
  readonly size: Size;
  /** To its space. */
  readonly matrix: Matrix;
  /** None for a group or an adjustment, whose source is other layers. */
  readonly source?: Drawn;
  /** For a group with a picture of its own. */
  readonly inner?: Space;
  /** By effect id. */
  readonly assets: ReadonlyMap<Id, PromiseSettledResult<unknown>>;
  readonly problem?: string;
}

export interface LoadedFrame {
  readonly root: Space;
  readonly layers: ReadonlyMap<Id, LoadedLayer>;
}

export interface LoadServices extends ContentServices {
  readonly assets: Assets;
}

/** A group that is enlarged by more is drawn at this, and then stretched. */
const MOST_GROUP_DENSITY = 4;
const LEAST_GROUP_DENSITY = 1 / 64;

const largestStretch = (matrix: Matrix) => Math.max(...stretchOf(matrix));
/** A hair over a power of two still counts as it. */
const powerOfTwoFrom = (value: number) => 2 ** Math.ceil(Math.log2(value) - 1e-3);

export async function loadFrame(
  given: Project,
  moment: Moment,
  { scale = 1, isDraft = false, toleratesProblems, alsoPlan = [], plansOnlyThose }: SceneOptions,
  services: LoadServices,
): Promise<LoadedFrame> {
  const project = await resolveSolo(given, services.media);
  const root: Space = { layers: project.layers, scale, matrix: IDENTITY };
  const canvas = { width: project.width, height: project.height };
  const layers = new Map<Id, LoadedLayer>();
  const started = new Set<Id>();
  const wanted = new Set(alsoPlan);

  function spaceInside(group: Placement | undefined): Space {
    if (!group) return root;
    const outer = spaceInside(group.group);
    if (passesThrough(group.layer)) return outer;
    const density = clamp(powerOfTwoFrom(largestStretch(group.toHost)), LEAST_GROUP_DENSITY, MOST_GROUP_DENSITY);
    return {
      layers: childrenOf(group.layer),
      scale: Math.min(outer.scale * density, scale * MOST_GROUP_DENSITY),
      matrix: betweenCorners(group.toCanvas, canvas, canvas),
    };
  }

  function contentOf(layer: Layer, own: Moment): Promise<Content> | Content | undefined {
    const { source } = layer;
    if (source.type === 'file') return fileContent(layer, source, own, services);
    if (source.type === 'solid') return solidContent(source, own.time, canvas);
    if (source.type === 'gradient') return gradientContent(source, own.time, canvas);
    return source.type === 'text' ? textContent(source, own.time) : undefined;
  }

  async function drawContent(
    { layer, moment, isInTrim, toHost }: Placement,
    space: Space,
    content: Content | undefined,
  ) {
    const isInTime = isInTrim && showsAt(layer, moment.time, content?.duration);
    if (!isInTime && !wanted.has(layer.id)) return undefined;
    const size = content?.size ?? canvas;
    const matrix = betweenCorners(toHost, size, canvas);
    const source = await content?.draw({ density: powerOfTwoFrom(largestStretch(matrix) * space.scale), isDraft });
    return { isInTime, size, matrix, source };
  }

  async function loadAssets({ effects }: Layer) {
    const assets = new Map<Id, PromiseSettledResult<unknown>>();
    for (const effect of effects) {
      const record = effectCatalog.get(effect.type);
      const asset = record?.load && effect.enabled && services.assets.of(effect, record);
      if (asset) assets.set(effect.id, (await Promise.allSettled([asset]))[0]);
    }
    return assets;
  }

  async function load(placement: Placement | undefined): Promise<void> {
    if (!placement) return;
    const { layer, moment: own, isInTrim } = placement;
    // A file that is out of its own times is not even opened.
    if (started.has(layer.id) || !(isInTrim || wanted.has(layer.id))) return;
    started.add(layer.id);
    const space = spaceInside(placement.group);
    let drawn, problem;
    try {
      drawn = await drawContent(placement, space, await contentOf(layer, own));
    } catch (error) {
      if (!toleratesProblems) throw error;
      problem = messageOf(error);
      drawn = await drawContent(placement, space, placeholderContent(canvas));
    }
    if (!drawn) return;
    const inner = layer.source.type === 'group' && !passesThrough(layer) ? spaceInside(placement) : undefined;
    layers.set(layer.id, { layer, space, time: own.time, ...drawn, inner, assets: await loadAssets(layer), problem });
    await allDone([...loadShown(childrenOf(layer), placement), ...wiredLayerIds(layer).map(loadById)]);
  }

  const loadShown = (list: readonly Layer[], group?: Placement) =>
    visibleLayers(list).map((layer) => load(placeLayer(layer, group, moment)));
  const loadById = (id: Id) => load(findPlacement(project, id, moment));

  const looksBelow = alsoPlan.some((id) => findLayer(project, id)?.source.type === 'adjustment');
  await allDone([...(plansOnlyThose && !looksBelow ? [] : loadShown(root.layers)), ...alsoPlan.map(loadById)]);
  return { root, layers };
}

/** Fails only once all have ended, so that no decoder is still busy when the next frame starts. */
async function allDone(work: Promise<void>[]): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === 'rejected') throw result.reason;
}
