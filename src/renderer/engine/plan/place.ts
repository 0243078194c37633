// The first step of a frame: which layers it needs, and where and when each lies.
import { showsAt } from '@/shared/layer-time';
import { childrenOf, findLayer, visibleLayers } from '@/shared/layer-tree';
import type { FactsOf } from '@/shared/media-facts';
import { findPlacement, placeLayer, type Placement } from '@/shared/placing';
import type { Id, Layer, Project } from '@/shared/project';
import { isAdjustment } from '@/shared/sources';
import type { Moment } from '@/shared/time';
import { wiredLayerIds } from '@/shared/wiring';
import type { SceneOptions } from '../scene';

export interface Placed extends Placement {
  /** False for a layer that is planned only because it was asked for. */
  readonly isInTime: boolean;
}

/** The layers that show, those that their wires lead to, and those that the options ask for. */
export function placeFrame(project: Project, moment: Moment, options: SceneOptions, factsOf: FactsOf): Placed[] {
  const { alsoPlan = [], plansOnlyThose } = options;
  const wanted = new Set(alsoPlan);
  const placed = new Map<Id, Placed>();

  function place(placement: Placement | undefined): void {
    if (!placement || placed.has(placement.layer.id)) return;
    const { layer, isInTrim, moment: own } = placement;
    const isInTime = isInTrim && showsAt(layer, own.time, factsOf(layer)?.duration);
    if (!isInTime && !wanted.has(layer.id)) return;
    placed.set(layer.id, { ...placement, isInTime });
    placeShown(childrenOf(layer), placement);
    wiredLayerIds(layer).forEach(placeById);
  }

  const placeShown = (layers: readonly Layer[], group?: Placement) =>
    visibleLayers(layers).forEach((layer) => place(placeLayer(layer, group, moment)));
  const placeById = (id: Id) => place(findPlacement(project, id, moment));

  const looksBelow = alsoPlan.flatMap((id) => findLayer(project, id) ?? []).some(isAdjustment);
  if (!plansOnlyThose || looksBelow) placeShown(project.layers);
  alsoPlan.forEach(placeById);
  return [...placed.values()];
}
