// Takes a layer across a group's edge, in or out, so that it looks and sounds as it did.
import { clamp, isEqual, mapValues, range, round } from 'es-toolkit';
import { isTrack, mapKeyTimes, SAME_TIME, type Animated } from '../animation';
import type { EffectCatalog } from '../effect-spec';
import { chain, invert, mapPoint, rotation, type Point } from '../geometry';
import { poseAt, poseMatrix, type Pose } from '../layer-geometry';
import { LAYER_PARAMS, TRANSFORM_PARAMS } from '../layer-params';
import { allLayers } from '../layer-tree';
import type { FactsOf } from '../media-facts';
import { acceptedRange, initialValues, paramAt } from '../params';
import type { Layer, Project } from '../project';
import { isAdjustment } from '../sources';
import { rateValue } from '../time';
import { deriveTrack, type FramesBetween } from './derived-track';
import { atSpeed, layerClock, memberClock, toLayerTime, toTimelineTime, type Clock } from './timing';

/** What an edit among groups needs to know, and where it tells what it could not keep. */
export interface Regrouping {
  readonly catalog: EffectCatalog;
  readonly factsOf: FactsOf;
  warn(change: string): void;
}

export type Way = 'in' | 'out';

export interface Crossing extends Regrouping {
  readonly way: Way;
  readonly group: Layer;
  /** Of the list that the group is in. */
  readonly clock: Clock;
  readonly project: Project;
}

/** Drops the noise of arithmetic, which would show in the fields. */
const tidy = (value: number) => round(value, 9) || 0;
const SLANT_SLACK = 1e-6;
const LARGEST_VALUE = 1e6;

const handednessOf = ([x, y]: Point) => (x * y < 0 ? -1 : 1);

/** The pose that shows the same on the other side of a group's edge. A slant, or a group of no size, has none. */
export function poseAcross(own: Pose, group: Pose, way: Way): { pose: Pose; isExact: boolean } {
  const outer = way === 'out' ? poseMatrix(group) : invert(poseMatrix(group));
  const handedness = handednessOf(group.scale);
  const degrees =
    way === 'out' ? group.rotation + handedness * own.rotation : handedness * (own.rotation - group.rotation);
  const [across, slantY, slantX, down] = chain(poseMatrix(own), outer, rotation(-degrees));
  const [x, y] = mapPoint(outer, own.position);
  if (![x, y, across, down].every((value) => Math.abs(value) < LARGEST_VALUE)) return { pose: own, isExact: false };
  return {
    pose: { ...own, position: [tidy(x), tidy(y)], scale: [tidy(across), tidy(down)], rotation: tidy(degrees) },
    isExact: Math.hypot(slantX, slantY) < SLANT_SLACK,
  };
}

function framesOf(project: Project, clock: Clock): FramesBetween {
  const fps = rateValue(project.fps);
  const frameAt = (time: number) => clamp(toTimelineTime(clock, time), -1, project.duration + 1) * fps;
  return (from, to) =>
    range(Math.ceil(frameAt(from)), Math.ceil(frameAt(to)))
      .map((frame) => toLayerTime(clock, frame / fps))
      .filter((time) => time > from + SAME_TIME && time < to - SAME_TIME);
}

/** `outer` is the group's transform, with its keys in the layer's time. */
function transformAcross(layer: Layer, outer: Layer['transform'], frames: FramesBetween, crossing: Crossing) {
  if (isEqual(outer, initialValues(TRANSFORM_PARAMS))) return layer.transform;
  const derive = <Name extends keyof Pose>(name: Name, others: Animated<unknown>[]) => {
    const compute = (time: number) => {
      const { pose, isExact } = poseAcross(poseAt(layer, time), poseAt({ transform: outer }, time), crossing.way);
      if (!isExact)
        crossing.warn(`“${layer.name}” would change shape, because of the scale of “${crossing.group.name}”.`);
      return pose[name];
    };
    return deriveTrack(layer.transform[name] as Animated<Pose[Name]>, others, compute, frames);
  };
  const everFlips = isTrack(outer.scale) && outer.scale.keys.some(({ value }) => handednessOf(value) < 0);
  return {
    ...layer.transform,
    position: derive('position', Object.values(outer)),
    scale: derive('scale', [outer.scale]),
    rotation: derive('rotation', everFlips ? [outer.rotation, outer.scale] : [outer.rotation]),
  };
}

/** Its span is left to the caller, as is whatever only the group as a whole can do. */
export function crossGroup(before: Layer, crossing: Crossing): Layer {
  const { way, group, clock, project, factsOf, warn } = crossing;
  const isOut = way === 'out';
  const speed = isOut ? before.speed * group.speed : before.speed / group.speed;
  const start = isOut ? group.start + before.start / group.speed : (before.start - group.start) * group.speed;
  const layer = { ...atSpeed(before, speed), start };
  if (layer.speed !== speed) warn(`“${layer.name}” would change pace, as its speed would pass the limit.`);

  const groupClock = layerClock(group, clock);
  const ownClock = layerClock(layer, isOut ? clock : memberClock(group, groupClock));
  const frames = framesOf(project, ownClock);
  const inOwnTime = <T>(value: Animated<T>) =>
    mapKeyTimes(value, (time) => toLayerTime(ownClock, toTimelineTime(groupClock, time)));

  function level(name: 'opacity' | 'volume'): Animated<number> {
    const [param, outer] = [LAYER_PARAMS[name], inOwnTime(group[name])];
    const compute = (time: number) => {
      const [own, share] = [paramAt(param, layer[name], time), paramAt(param, outer, time)];
      const wanted = isOut || own === 0 ? own * share : own / share;
      if (wanted <= acceptedRange(param)[1]) return tidy(wanted);
      warn(`“${layer.name}” would follow the ${name} of “${group.name}”.`);
      return own;
    };
    return outer === 1 ? layer[name] : deriveTrack(layer[name], [outer], compute, frames);
  }

  const outer = mapValues(group.transform, inOwnTime<number | Point>) as Layer['transform'];
  const hasSound = allLayers([layer]).some((each) => factsOf(each)?.sound);
  return {
    ...layer,
    transform: transformAcross(layer, outer, frames, crossing),
    volume: hasSound ? level('volume') : layer.volume,
    ...(isOut && {
      opacity: level('opacity'),
      blend: layer.blend === 'normal' && !isAdjustment(layer) ? group.blend : layer.blend,
      visible: layer.visible && group.visible,
      muted: layer.muted || group.muted,
      solo: layer.solo || group.solo,
    }),
  };
}
