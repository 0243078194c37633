import { clamp, mapValues } from 'es-toolkit';
import { mapKeyTimes, SAME_TIME } from '../animation';
import { layerOut } from '../layer-time';
import { childrenOf, findLayer, pathToLayer } from '../layer-tree';
import { SPEED_RANGE } from '../limits';
import type { FactsOf } from '../media-facts';
import type { Id, Layer, Project } from '../project';
import { copyLayers } from './copies';
import { editLayers, inTurn, replaceLayers, type Edit } from './edit';
import { afterCopy, afterSplit, editVariantValues } from './references';
import { restructuring } from './restructuring';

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

/** The clock of the innermost list of some nested groups. */
export const clockInside = (groups: readonly Layer[]): Clock =>
  groups.reduce((outer, group) => memberClock(group, layerClock(group, outer)), TIMELINE_CLOCK);

export function clockOf(project: Project, id: Id): Clock {
  const groups = pathToLayer(project.layers, id);
  const layer = groups.pop();
  return layer ? layerClock(layer, clockInside(groups)) : TIMELINE_CLOCK;
}

export const shiftLayers =
  (ids: readonly Id[], seconds: number): Edit =>
  (project) =>
    editLayers(ids, (layer) => (layer.start += seconds * clockOf(project, layer.id).pace))(project);

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A layer's ends in the time of its list. */
export const spanInList = (layer: Layer, factsOf: FactsOf): Span => ({
  from: layer.start + layer.in,
  to: layer.start + layerOut(layer, factsOf(layer)?.duration),
});

/** The layer, showing only within a span of its list's time. */
export function trimmedTo(layer: Layer, span: Span, factsOf: FactsOf): Layer {
  const { from, to } = spanInList(layer, factsOf);
  const first = span.from > from + SAME_TIME ? Math.min(span.from, to) - layer.start : layer.in;
  const out = span.to < to - SAME_TIME ? Math.max(first, span.to - layer.start) : layer.out;
  return first === layer.in && out === layer.out ? layer : { ...layer, in: first, out };
}

/** When the last of these layers that has an end ends, in the time of their list. Undefined if none has. */
export function lastEndOf(layers: readonly Layer[], factsOf: FactsOf): number | undefined {
  const ends = layers.flatMap((layer) => {
    const inside = lastEndOf(childrenOf(layer), factsOf);
    const { to } = spanInList(layer, factsOf);
    return Number.isFinite(to) || inside === undefined ? to : layer.start + inside / layer.speed;
  });
  return ends.some(Number.isFinite) ? Math.max(...ends.filter(Number.isFinite)) : undefined;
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
  restructuring((project) => {
    const layer = findLayer(project, id);
    const cut = toLayerTime(clockOf(project, id), time);
    if (!layer || cut < layer.in + SAME_TIME || cut > (layer.out ?? sourceEnd) - SAME_TIME) return project;
    const { copies, ids } = copyLayers([{ ...layer, in: cut }]);
    const halve = replaceLayers([id], () => [{ ...layer, out: cut }, ...copies]);
    return inTurn([halve, afterCopy(ids, project), afterSplit(ids)])(project);
  });

const stretchKeys = <T extends object>(fields: T, stretch: number): T =>
  mapValues(fields, (value) => mapKeyTimes(value, (time) => time * stretch)) as T;

/** The same stretch of the source at another speed, with its keys on the same frames of it. */
export function atSpeed(layer: Layer, wanted: number): Layer {
  const speed = clamp(wanted, ...SPEED_RANGE);
  const stretch = layer.speed / speed;
  if (stretch === 1) return layer;
  return {
    ...stretchKeys(layer, stretch),
    speed,
    in: layer.in * stretch,
    out: layer.out === null ? null : layer.out * stretch,
    source: stretchKeys(layer.source, stretch),
    transform: stretchKeys(layer.transform, stretch),
    crop: stretchKeys(layer.crop, stretch),
    effects: layer.effects.map((effect) => ({
      ...stretchKeys(effect, stretch),
      params: stretchKeys(effect.params, stretch),
    })),
  };
}

/** Does to the keys that variants hold for a layer what `atSpeed` does to its own. */
export const retimeVariants = ({ effects, speed }: Layer, newSpeed: number): Edit =>
  editVariantValues(({ values }) =>
    mapValues(values, (params, id) =>
      effects.some((effect) => effect.id === id) ? stretchKeys(params, speed / newSpeed) : params,
    ),
  );

/** The layer still begins at the same moment, with the same frame. */
export const setSpeed =
  (id: Id, speed: number): Edit =>
  (project) => {
    const layer = findLayer(project, id);
    const changed = layer && atSpeed(layer, speed);
    if (!layer || !changed || changed === layer) return project;
    const start = layer.start + (layer.in - changed.in);
    return inTurn([replaceLayers([id], () => [{ ...changed, start }]), retimeVariants(layer, changed.speed)])(project);
  };
