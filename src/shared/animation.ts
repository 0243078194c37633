import createBezier from 'bezier-easing';
import { sortedIndexBy } from 'es-toolkit/compat';
import { formatColor, parseColor } from './color';

/** The two inner control points of a curve from (0, 0) to (1, 1), as in CSS `cubic-bezier()`. */
export type Bezier = readonly [x1: number, y1: number, x2: number, y2: number];
/** How a value leaves its key for the next one. */
export type Easing = 'linear' | 'hold' | Bezier;

export interface Key<T> {
  /** Seconds from the layer's `start`, so that keys travel with their layer. */
  readonly time: number;
  readonly value: T;
  readonly easing?: Easing;
}

export interface Track<T> {
  /** At least one, in order of time. */
  readonly keys: readonly Key<T>[];
}

export type Animated<T> = T | Track<T>;

export const EASING_PRESETS = {
  ease: [0.42, 0, 0.58, 1],
  'ease-in': [0.42, 0, 1, 1],
  'ease-out': [0, 0, 0.58, 1],
  overshoot: [0.34, 1.56, 0.64, 1],
} as const satisfies Record<string, Bezier>;

/** Times closer than this are the same instant: far below a frame, far above rounding error. */
export const SAME_TIME = 1e-6;

export const isTrack = <T>(value: Animated<T>): value is Track<T> =>
  typeof value === 'object' && value !== null && 'keys' in value && Array.isArray(value.keys);

/** Changes a fixed value, or the value at every key alike. */
export const mapAnimated = <T>(value: Animated<T>, change: (value: T) => T): Animated<T> =>
  isTrack(value) ? { keys: value.keys.map((key) => ({ ...key, value: change(key.value) })) } : change(value);

export const mapKeyTimes = <T>(value: Animated<T>, change: (time: number) => number): Animated<T> =>
  isTrack(value) ? { keys: value.keys.map((key) => ({ ...key, time: change(key.time) })) } : value;

export const lerp = (from: number, to: number, amount: number): number => from + (to - from) * amount;

function between(from: unknown, to: unknown, amount: number): unknown {
  if (typeof from === 'number' && typeof to === 'number') return lerp(from, to, amount);
  if (typeof from === 'string' && typeof to === 'string') {
    return formatColor(between(parseColor(from), parseColor(to), amount) as number[]);
  }
  if (Array.isArray(from) && Array.isArray(to) && from.length === to.length) {
    return from.map((item, index) => between(item, to[index], amount));
  }
  return from;
}

export function ease(easing: Easing, progress: number): number {
  if (easing === 'linear') return progress;
  return easing === 'hold' ? 0 : createBezier(...easing)(progress);
}

export function valueAt<T>(value: Animated<T>, time: number): T {
  if (!isTrack(value)) return value;
  const { keys } = value;
  const next = sortedIndexBy<{ time: number }>(keys, { time: time + SAME_TIME }, (key) => key.time);
  const [before, after] = [keys[next - 1], keys[next]];
  if (!before || !after) return (before ?? after)!.value;
  const progress = Math.max(0, time - before.time) / (after.time - before.time);
  return between(before.value, after.value, ease(before.easing ?? 'linear', progress)) as T;
}
