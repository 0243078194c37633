// Times here are in the layer's own time.
import { minBy, sortBy } from 'es-toolkit';
import { sortedIndexBy } from 'es-toolkit/compat';
import { isTrack, mapAnimated, SAME_TIME, valueAt, type Animated, type Easing, type Key } from '../animation';
import type { ParamValue } from '../params';
import { nearestFrame } from '../time';
import type { Edit } from './edit';
import { changeProperty, type Property, type StoredValue } from './properties';

export type AnyKey = Key<ParamValue>;

export const keysOf = (stored: StoredValue | undefined): readonly AnyKey[] =>
  stored !== undefined && isTrack(stored) ? stored.keys : [];

/** A frame of the timeline, in a layer's own time. */
export interface FrameTime {
  readonly time: number;
  readonly length: number;
}

/** Keys leave the frame grid when a layer is shifted or sped up, so each counts as lying on its nearest frame. */
export function keyAt(stored: StoredValue | undefined, { time, length }: FrameTime): AnyKey | undefined {
  const onFrame = keysOf(stored).filter((key) => nearestFrame((key.time - time) / length) === 0);
  return minBy(onFrame, (key) => Math.abs(key.time - time));
}

/** An added key replaces any that lies within `reach` of it. `added` is in order of time. */
function merge(keys: readonly AnyKey[], added: readonly AnyKey[], reach = SAME_TIME): StoredValue {
  const isReplaced = ({ time }: AnyKey) => {
    const next = added[sortedIndexBy<{ time: number }>(added, { time: time - reach }, (key) => key.time)];
    return next !== undefined && next.time < time + reach;
  };
  return { keys: sortBy([...keys.filter((key) => !isReplaced(key)), ...added], ['time']) };
}

/** Sets a fixed value, or the key on a frame where the property has keyframes. A key cannot hold "not found yet". */
export const setValue = (property: Property, value: ParamValue, frame: FrameTime): Edit =>
  changeProperty(property, (stored) => {
    if (!isTrack(stored)) return value;
    const replaced = keyAt(stored, frame);
    const others = stored.keys.filter((key) => key !== replaced);
    return value === null ? stored : merge(others, [{ ...replaced, time: frame.time, value }]);
  });

export const addKeys = (property: Property, keys: readonly AnyKey[], frameLength: number): Edit =>
  changeProperty(property, (stored) => (keys.length > 0 ? merge(keysOf(stored), keys, frameLength / 2) : stored));

/** Without its last key, a property keeps that key's value. */
export const removeKeys = (property: Property, times: ReadonlySet<number>): Edit =>
  changeProperty(property, (stored) => {
    if (!isTrack(stored)) return stored;
    const keys = stored.keys.filter((key) => !times.has(key.time));
    return keys.length > 0 ? { keys } : stored.keys[0]!.value;
  });

/** Removes the key on this frame, or adds one that holds `value`. */
export const toggleKey = (property: Property, value: ParamValue, frame: FrameTime): Edit =>
  changeProperty(property, (stored) => {
    const { time } = frame;
    const existing = keyAt(stored, frame);
    if (!existing) return value === null ? stored : merge(keysOf(stored), [{ time, value }]);
    const keys = keysOf(stored).filter((key) => key !== existing);
    return keys.length > 0 ? { keys } : valueAt(stored, time);
  });

export const moveKeys = (property: Property, times: ReadonlySet<number>, seconds: number, frameLength: number): Edit =>
  changeProperty(property, (stored) => {
    if (!isTrack(stored)) return stored;
    const moved = stored.keys.filter((key) => times.has(key.time)).map((key) => ({ ...key, time: key.time + seconds }));
    return merge(
      stored.keys.filter((key) => !times.has(key.time)),
      moved,
      frameLength / 2,
    );
  });

export const setEasing = (property: Property, times: ReadonlySet<number>, easing: Easing): Edit =>
  changeProperty(property, (stored) =>
    isTrack(stored) ? { keys: stored.keys.map((key) => (times.has(key.time) ? { ...key, easing } : key)) } : stored,
  );

/** Changes the value at every key alike, such as to add a point to a path that must keep matching its other keys. */
export const changeEveryValue = <T extends ParamValue>(property: Property, change: (value: T) => T): Edit =>
  changeProperty(property, (stored) => mapAnimated(stored as Animated<T>, change));
