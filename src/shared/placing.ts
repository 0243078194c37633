// Where and when each layer lies at a moment of the project. The engine and the viewer share this one answer.
import type { EffectCatalog } from './effect-spec';
import { chain, IDENTITY, type Matrix } from './geometry';
import { poseAt, poseMatrix } from './layer-geometry';
import { momentInGroup, momentInLayer, showsAt } from './layer-time';
import { childrenOf, pathToLayer, visibleLayers } from './layer-tree';
import type { Id, Layer, Project } from './project';
import { groupOf, isAdjustment } from './sources';
import type { Moment } from './time';

/** Its matrices are between centres, so they hold whatever the size of the layer's source. */
export interface Placement {
  readonly layer: Layer;
  readonly group: Placement | undefined;
  /** In the layer's own time. */
  readonly moment: Moment;
  /** Inside its own trim and that of every group above it. A clip may still have ended. */
  readonly isInTrim: boolean;
  /** To the picture that it is drawn into: the canvas, or the nearest group that has one of its own. */
  readonly toHost: Matrix;
  readonly toCanvas: Matrix;
}

/** Such a group draws its members straight onto what is beneath it. Any other first makes them one picture. */
export const passesThrough = (layer: Layer): boolean =>
  groupOf(layer)?.passesThrough === true &&
  layer.blend === 'normal' &&
  layer.sampling === 'smooth' &&
  !layer.effects.some(({ enabled }) => enabled);

/** True if how it looks depends on what lies beneath it. */
export const readsBelow = (layer: Layer, catalog: EffectCatalog): boolean =>
  layer.blend !== 'normal' ||
  isAdjustment(layer) ||
  layer.effects.some(({ type, enabled }) => enabled && catalog.get(type)?.readsBelow) ||
  (passesThrough(layer) && visibleLayers(childrenOf(layer)).some((member) => readsBelow(member, catalog)));

/** `projectMoment` counts only for a layer that is in no group. */
export function placeLayer(layer: Layer, group: Placement | undefined, projectMoment: Moment): Placement {
  const moment = momentInLayer(layer, group ? momentInGroup(group.layer, group.moment) : projectMoment);
  const own = poseMatrix(poseAt(layer, moment.time));
  return {
    layer,
    group,
    moment,
    isInTrim: (group?.isInTrim ?? true) && showsAt(layer, moment.time),
    toHost: group && passesThrough(group.layer) ? chain(own, group.toHost) : own,
    toCanvas: chain(own, group?.toCanvas ?? IDENTITY),
  };
}

export const findPlacement = (project: Project, id: Id, moment: Moment): Placement | undefined =>
  pathToLayer(project.layers, id).reduce<Placement | undefined>(
    (group, layer) => placeLayer(layer, group, moment),
    undefined,
  );
