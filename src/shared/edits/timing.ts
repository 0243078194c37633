import { clamp } from 'es-toolkit';
import { SAME_TIME } from '../animation';
import { SPEED_RANGE } from '../format/project-schema';
import { pathToLayer } from '../layer-tree';
import type { Id, Layer, Project } from '../project';
import { copyLayers } from './copies';
import { editLayers, replaceLayers, restructuring, type Edit } from './edit';

/** How a layer's own time lies on the timeline, through any groups. */
export interface Clock {
  /** The timeline second of the layer's time 0. */
  readonly origin: number;
  /** Layer seconds for each timeline second. */
  readonly pace: number;
}

export const TIMELINE_CLOCK: Clock = { origin: 0, pace: 1 };

export const toLayerTime = ({ origin, pace }: Clock, time: number): number => (time - origin) * pace;
export const toTimelineTime = ({ origin, pace }: Clock, time: number): number => origin + time / pace;

/** The clock of a layer in a list that runs on `outer`. */
export const layerClock = (layer: Layer, outer: Clock): Clock => ({
  ...outer,
  origin: toTimelineTime(outer, layer.start),
});

/** The clock that a group's list runs on. */
export const memberClock = (group: Layer, clock: Clock): Clock => ({ ...clock, pace: clock.pace * group.speed });

export const clockOf = (project: Project, id: Id): Clock =>
  pathToLayer(project.layers, id).reduce(
    (outer, layer) => (layer.id === id ? layerClock(layer, outer) : memberClock(layer, layerClock(layer, outer))),
    TIMELINE_CLOCK,
  );

export const shiftLayers =
  (ids: readonly Id[], seconds: number): Edit =>
  (project) =>
    editLayers(ids, (layer) => (layer.start += seconds * clockOf(project, layer.id).pace))(project);

/** A layer's ends in its own time. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Moves one end to a timeline second, within `available`, and leaves the layer at least `shortest` long. */
export const trimLayer =
  (id: Id, end: 'in' | 'out', time: number, available: Span, shortest: number): Edit =>
  (project) =>
    editLayers([id], (layer) => {
      const wanted = toLayerTime(clockOf(project, id), time);
      if (end === 'in') layer.in = Math.max(available.from, Math.min(wanted, (layer.out ?? available.to) - shortest));
      else layer.out = Math.max(layer.in + shortest, Math.min(wanted, available.to));
    })(project);

/** Cuts a layer in two at a timeline second. `sourceEnd` is where it ends when it has no out point. */
export const splitLayer = (id: Id, time: number, sourceEnd: number): Edit =>
  restructuring((project) =>
    replaceLayers([id], (layer) => {
      const cut = toLayerTime(clockOf(project, id), time);
      if (cut < layer.in + SAME_TIME || cut > (layer.out ?? sourceEnd) - SAME_TIME) return [layer];
      return [{ ...layer, out: cut }, ...copyLayers([{ ...layer, in: cut }])];
    })(project),
  );

/** The same stretch of the source at another speed. */
export function atSpeed(layer: Layer, wanted: number): Layer {
  const speed = clamp(wanted, ...SPEED_RANGE);
  const stretch = layer.speed / speed;
  return { ...layer, speed, in: layer.in * stretch, out: layer.out === null ? null : layer.out * stretch };
}

/** The layer still begins at the same moment, with the same frame. */
export const setSpeed = (id: Id, speed: number): Edit =>
  editLayers([id], (draft, layer) => {
    const changed = atSpeed(layer, speed);
    Object.assign(draft, changed, { start: layer.start + (layer.in - changed.in) });
  });
