import { isEqual, uniq } from 'es-toolkit';
import { isTrack, lerp, SAME_TIME, valueAt, type Animated, type Key } from '../animation';
import type { Point } from '../geometry';

/** The times of the timeline's frames that lie between two times. */
export type FramesBetween = (from: number, to: number) => number[];

/** Uneven, so that no whole number of turns can hide between them. */
const PROBES = [0.07, 0.23, 0.41, 0.59, 0.83, 0.97];
const TOLERANCE = 1e-5;

function isClose(a: number | Point, b: number | Point): boolean {
  const others = [b].flat();
  return [a].flat().every((value, axis) => Math.abs(value - others[axis]!) < TOLERANCE);
}

/**
 * A property that follows from its own value and some others. It has their keys and easings wherever those give the
 * right values, and elsewhere a key on every frame.
 */
export function deriveTrack<T extends number | Point>(
  own: Animated<T>,
  others: readonly Animated<unknown>[],
  compute: (time: number) => T,
  framesBetween: FramesBetween,
): Animated<T> {
  const sourceKeys = [own, ...others].flatMap((value) => (isTrack(value) ? value.keys : []));
  const moments: Key<unknown>[][] = [];
  for (const key of sourceKeys.toSorted((a, b) => a.time - b.time)) {
    if (key.time - (moments.at(-1)?.[0]!.time ?? -Infinity) < SAME_TIME) moments.at(-1)!.push(key);
    else moments.push([key]);
  }
  if (moments.length === 0) return compute(0);

  const keyAt = (time: number): Key<T> => ({ time, value: compute(time) });
  const keys = moments.flatMap((atOnce, index) => {
    const key = keyAt(atOnce[0]!.time);
    const choices = uniq([...atOnce.map(({ easing }) => easing), undefined]).map((easing) =>
      easing ? { ...key, easing } : key,
    );
    if (index === moments.length - 1) return choices[0]!;
    const next = keyAt(moments[index + 1]![0]!.time);
    const probes = PROBES.map((share) => keyAt(lerp(key.time, next.time, share)));
    const fits = (choice: Key<T>) =>
      probes.every(({ time, value }) => isClose(valueAt<T>({ keys: [choice, next] }, time), value));
    return choices.find(fits) ?? [key, ...framesBetween(key.time, next.time).map(keyAt)];
  });
  const isStill = keys.every(({ value }) => isEqual(value, keys[0]!.value));
  return isStill && !isTrack(own) ? keys[0]!.value : { keys };
}
