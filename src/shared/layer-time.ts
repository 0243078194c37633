import { SAME_TIME } from './animation';
import type { Layer } from './project';
import type { Moment } from './time';

/** A moment of the layer's parent, in the layer's own time. */
export const momentInLayer = (layer: Layer, { time, sourceTime }: Moment): Moment => ({
  time: time - layer.start,
  sourceTime: sourceTime - layer.start,
});

/** A moment of a group, in the time of its members. */
export const momentInGroup = (group: Layer, { time, sourceTime }: Moment): Moment => ({
  time: time * group.speed,
  sourceTime: sourceTime * group.speed,
});

/** Where the layer ends in its own time. `sourceDuration` is undefined for a source that does not move. */
export function layerOut(layer: Layer, sourceDuration: number | undefined): number {
  return layer.out ?? (sourceDuration === undefined || layer.loop ? Infinity : sourceDuration / layer.speed);
}

export const showsAt = (layer: Layer, layerTime: number, sourceDuration?: number): boolean =>
  layerTime + SAME_TIME >= layer.in && layerTime + SAME_TIME < layerOut(layer, sourceDuration);

/** The time in the source for a time in the layer. A source that does not loop holds its ends. */
export function sourceTimeOf(layer: Layer, layerTime: number, sourceDuration: number): number {
  const time = Math.max(0, layerTime * layer.speed);
  return layer.loop ? time % sourceDuration : Math.min(time, sourceDuration);
}
