// Times here are in the layer's own time.
import { sortBy } from 'es-toolkit';
import { isTrack, SAME_TIME, valueAt, type Easing, type Key } from '../animation';
import type { ParamValue } from '../params';
import type { Edit } from './edit';
import { changeProperty, type Property, type StoredValue } from './properties';

export type AnyKey = Key<ParamValue>;

const isSameTime = (a: number, b: number): boolean => Math.abs(a - b) < SAME_TIME;
export const keysOf = (stored: StoredValue | undefined): readonly AnyKey[] =>
  stored !== undefined && isTrack(stored) ? stored.keys : [];
export const keyAt = (stored: StoredValue | undefined, time: number): AnyKey | undefined =>
  keysOf(stored).find((key) => isSameTime(key.time, time));

/** An added key replaces one at the same time. */
function merge(keys: readonly AnyKey[], added: readonly AnyKey[]): StoredValue {
  const merged: AnyKey[] = [];
  const isAdded = new Set(added);
  for (const key of sortBy([...keys, ...added], ['time'])) {
    const last = merged.at(-1);
    if (!last || !isSameTime(last.time, key.time)) merged.push(key);
    else if (isAdded.has(key)) merged[merged.length - 1] = key;
  }
  return { keys: merged };
}

/** Sets a fixed value, or a key where the property has keyframes. */
export const setValue = (property: Property, value: ParamValue, time: number): Edit =>
  changeProperty(property, (stored) =>
    isTrack(stored) && value !== null ? merge(stored.keys, [{ time, ...keyAt(stored, time), value }]) : value,
  );

export const addKeys = (property: Property, keys: readonly AnyKey[]): Edit =>
  changeProperty(property, (stored) => (keys.length > 0 ? merge(keysOf(stored), keys) : stored));

/** Without its last key, a property keeps that key's value. */
export const removeKeys = (property: Property, times: ReadonlySet<number>): Edit =>
  changeProperty(property, (stored) => {
    if (!isTrack(stored)) return stored;
    const keys = stored.keys.filter((key) => !times.has(key.time));
    return keys.length > 0 ? { keys } : stored.keys[0]!.value;
  });

/** Removes the key at this time, or adds one that holds `value`. */
export const toggleKey = (property: Property, value: ParamValue, time: number): Edit =>
  changeProperty(property, (stored) => {
    const existing = keyAt(stored, time);
    if (!existing) return value === null ? stored : merge(keysOf(stored), [{ time, value }]);
    const keys = keysOf(stored).filter((key) => key !== existing);
    return keys.length > 0 ? { keys } : valueAt(stored, time);
  });

export const moveKeys = (property: Property, times: ReadonlySet<number>, seconds: number): Edit =>
  changeProperty(property, (stored) => {
    if (!isTrack(stored)) return stored;
    const moved = stored.keys.filter((key) => times.has(key.time)).map((key) => ({ ...key, time: key.time + seconds }));
    return merge(
      stored.keys.filter((key) => !times.has(key.time)),
      moved,
    );
  });

export const setEasing = (property: Property, times: ReadonlySet<number>, easing: Easing): Edit =>
  changeProperty(property, (stored) =>
    isTrack(stored) ? { keys: stored.keys.map((key) => (times.has(key.time) ? { ...key, easing } : key)) } : stored,
  );

/** Changes the value at every key alike, such as to add a point to a path that must keep matching its other keys. */
export const changeEveryValue = <T extends ParamValue>(property: Property, change: (value: T) => T): Edit =>
  changeProperty(property, (stored) =>
    isTrack(stored)
      ? { keys: stored.keys.map((key) => ({ ...key, value: change(key.value as T) })) }
      : change(stored as T),
  );
