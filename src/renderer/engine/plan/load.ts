// The first half of planning a frame: find where each layer lies, and wait for its frame and files, all at once.
import { effectCatalog } from '@/shaders/registry';
import { messageOf } from '@/shared/errors';
import { chain, IDENTITY, stretchOf, type Matrix, type Size } from '@/shared/geometry';
import { layerMatrix } from '@/shared/layer-geometry';
import { momentInGroup, momentInLayer, showsAt } from '@/shared/layer-time';
import { activeLayers, childrenOf, findLayer, pathToLayer } from '@/shared/layer-tree';
import type { Id, Layer, Project } from '@/shared/project';
import type { Moment } from '@/shared/time';
import { wiredLayerIds } from '@/shared/wiring';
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

/** The canvas that a list of layers lies on: the project's, or a group's. */
export interface Space {
  readonly layers: readonly Layer[];
  readonly moment: Moment;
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
  /** For a group. */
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
const LEAST_GROUP_DENSITY = 1 / 8;

const largestStretch = (matrix: Matrix) => Math.max(...stretchOf(matrix));
/** A hair over a power of two still counts as it. */
const powerOfTwoFrom = (value: number) => 2 ** Math.ceil(Math.log2(value) - 1e-3);

export async function loadFrame(
  project: Project,
  moment: Moment,
  { scale = 1, isDraft = false, toleratesProblems, alsoPlan = [], plansOnlyThose }: SceneOptions,
  services: LoadServices,
): Promise<LoadedFrame> {
  const root: Space = { layers: project.layers, moment, scale, matrix: IDENTITY };
  const canvas = { width: project.width, height: project.height };
  const layers = new Map<Id, LoadedLayer>();
  const started = new Set<Id>();
  const wanted = new Set(alsoPlan);

  function spaceInside(group: Layer, outer: Space): Space {
    const own = momentInLayer(group, outer.moment);
    const matrix = layerMatrix(group, own.time, canvas, canvas);
    const density = Math.min(MOST_GROUP_DENSITY, Math.max(LEAST_GROUP_DENSITY, powerOfTwoFrom(largestStretch(matrix))));
    return {
      layers: childrenOf(group),
      moment: momentInGroup(group, own),
      scale: Math.min(outer.scale * density, scale * MOST_GROUP_DENSITY),
      matrix: chain(matrix, outer.matrix),
    };
  }

  function contentOf(layer: Layer, own: Moment): Promise<Content> | Content | undefined {
    const { source } = layer;
    if (source.type === 'file') return fileContent(layer, source, own, services);
    if (source.type === 'solid') return solidContent(source, own.time, canvas);
    if (source.type === 'gradient') return gradientContent(source, own.time, canvas);
    return source.type === 'text' ? textContent(source, own.time) : undefined;
  }

  async function place(layer: Layer, space: Space, time: number, content: Content | undefined) {
    const isInTime = showsAt(layer, time, content?.duration);
    if (!isInTime && !wanted.has(layer.id)) return undefined;
    const size = content?.size ?? canvas;
    const matrix = layerMatrix(layer, time, size, canvas);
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

  async function load(layer: Layer, space: Space): Promise<void> {
    const own = momentInLayer(layer, space.moment);
    // A file that is out of its own times is not even opened.
    if (started.has(layer.id) || !(showsAt(layer, own.time) || wanted.has(layer.id))) return;
    started.add(layer.id);
    let placed, problem;
    try {
      placed = await place(layer, space, own.time, await contentOf(layer, own));
    } catch (error) {
      if (!toleratesProblems) throw error;
      problem = messageOf(error);
      placed = await place(layer, space, own.time, placeholderContent(canvas));
    }
    if (!placed) return;
    const inner = layer.source.type === 'group' ? spaceInside(layer, space) : undefined;
    layers.set(layer.id, { layer, space, time: own.time, ...placed, inner, assets: await loadAssets(layer), problem });
    await allDone([...(inner ? loadShown(inner) : []), ...wiredLayerIds(layer).map(loadById)]);
  }

  const loadShown = (space: Space) => activeLayers(space.layers).map((layer) => load(layer, space));

  async function loadById(id: Id): Promise<void> {
    const path = pathToLayer(project.layers, id);
    const layer = path.pop();
    if (layer)
      await load(
        layer,
        path.reduce((outer, group) => spaceInside(group, outer), root),
      );
  }

  const looksBelow = alsoPlan.some((id) => findLayer(project, id)?.source.type === 'adjustment');
  await allDone([...(plansOnlyThose && !looksBelow ? [] : loadShown(root)), ...alsoPlan.map(loadById)]);
  return { root, layers };
}

/** Fails only once all have ended, so that no decoder is still busy when the next frame starts. */
async function allDone(work: Promise<void>[]): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === 'rejected') throw result.reason;
}
