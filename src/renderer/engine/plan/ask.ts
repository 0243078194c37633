// The second step of a frame: how large each layer is drawn, and which frames of its file it needs.
import { clamp, round } from 'es-toolkit';
import type { DrawingContext, SourceContext } from '@/shaders/core/source';
import { sourceRecordOf } from '@/shaders/registry';
import { IDENTITY, stretchOf, type Matrix, type Size } from '@/shared/geometry';
import { betweenCorners } from '@/shared/layer-geometry';
import { sourceTimeOf } from '@/shared/layer-time';
import { childrenOf } from '@/shared/layer-tree';
import { valuesAt } from '@/shared/params';
import { passesThrough, type Placement } from '@/shared/placing';
import type { Id, Layer, Project } from '@/shared/project';
import { isGroup, paramsOf } from '@/shared/sources';
import type { SceneOptions } from '../scene';
import type { Placed } from './place';

/** The canvas that layers are drawn on: the project's, or that of a group with a picture of its own. */
export interface Space {
  readonly layers: readonly Layer[];
  /** Picture pixels for each of its pixels. */
  readonly scale: number;
  /** To the project's canvas. */
  readonly matrix: Matrix;
}

export interface PlannedLayer {
  readonly layer: Layer;
  readonly groupId: Id | undefined;
  readonly space: Space;
  /** For a group with a picture of its own. */
  readonly inner?: Space;
  /** In the layer's own time. */
  readonly time: number;
  readonly isInTime: boolean;
  readonly size: Size;
  /** To its space. */
  readonly matrix: Matrix;
  readonly source: DrawingContext;
  /** The times of the frames that it needs of its file. */
  readonly frameTimes: readonly number[];
  /** Why its file could not be opened. */
  readonly problem?: string;
}

/** All that decides a frame, before any of its pixels are fetched. */
export interface FramePlan {
  readonly project: Project;
  readonly options: SceneOptions;
  readonly root: Space;
  readonly layers: ReadonlyMap<Id, PlannedLayer>;
}

/** What opening a layer's file gave. */
export type Opened = { readonly info?: SourceContext['file']; readonly problem?: string };

/** A group that is enlarged by more is drawn at the most, and then stretched. */
const GROUP_DENSITY = { least: 1 / 64, most: 4 };
const LEAST_DENSITY = 1 / 16;
const LONGEST_VECTOR_SIDE = 8192;

/** Rounded up to a power of two. A hair over one still counts as it. */
const densityOf = (matrix: Matrix, scale = 1) =>
  2 ** Math.ceil(Math.log2(Math.max(...stretchOf(matrix)) * scale) - 1e-3);

const finestVector = ({ width, height }: Size) =>
  Math.max(1, 2 ** Math.floor(Math.log2(LONGEST_VECTOR_SIDE / Math.max(width, height))));

export function askFrame(
  project: Project,
  placed: readonly Placed[],
  options: SceneOptions,
  openedOf: (layer: Layer) => Opened,
): FramePlan {
  const { scale = 1, isDraft = false } = options;
  const root: Space = { layers: project.layers, scale, matrix: IDENTITY };
  const canvas = { width: project.width, height: project.height };

  function spaceInside(group: Placement | undefined): Space {
    if (!group) return root;
    const outer = spaceInside(group.group);
    if (passesThrough(group.layer)) return outer;
    const density = clamp(densityOf(group.toHost), GROUP_DENSITY.least, GROUP_DENSITY.most);
    return {
      layers: childrenOf(group.layer),
      scale: Math.min(outer.scale * density, scale * GROUP_DENSITY.most),
      matrix: betweenCorners(group.toCanvas, canvas, canvas),
    };
  }

  function planLayer(placement: Placed): PlannedLayer {
    const { layer, group, moment, toHost, isInTime } = placement;
    const [record, space, { info: file, problem }] = [sourceRecordOf(layer), spaceInside(group), openedOf(layer)];
    const context = { params: valuesAt(record.params, paramsOf(layer.source), moment.time), canvas, file };
    const size = record.size?.(context) ?? canvas;
    const shown = densityOf(toHost, space.scale);
    const isSmooth = layer.sampling === 'smooth';
    const rasterDensity = isDraft && isSmooth ? clamp(shown, LEAST_DENSITY, 1) : 1;
    const source = {
      ...context,
      size,
      density: record.isVector?.(context) ? clamp(shown, LEAST_DENSITY, finestVector(size)) : rasterDensity,
      shownAt: isSmooth ? round(Math.max(...stretchOf(toHost)) * space.scale, 3) : 1,
      time: file?.duration ? sourceTimeOf(layer, moment.sourceTime, file.duration) : 0,
    };
    return {
      layer,
      groupId: group?.layer.id,
      space,
      inner: isGroup(layer) && !passesThrough(layer) ? spaceInside(placement) : undefined,
      time: moment.time,
      isInTime,
      size,
      matrix: betweenCorners(toHost, size, canvas),
      source,
      frameTimes: record.ask?.(source) ?? [],
      problem,
    };
  }

  return { project, options, root, layers: new Map(placed.map((each) => [each.layer.id, planLayer(each)])) };
}
