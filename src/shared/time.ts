import { SAME_TIME } from './animation';
import { LIMITS } from './limits';

const ROUNDING_SLACK = 1e-6;

/** Frames a second: a number, or a ratio such as `"30000/1001"`. */
export type Rate = number | `${number}/${number}`;

export function rateValue(rate: Rate): number {
  if (typeof rate === 'number') return rate;
  const [frames, seconds] = rate.split('/').map(Number);
  return frames! / seconds!;
}

/** Reads `25`, `29.97` or `30000/1001`. */
export function readRate(text: string): Rate | undefined {
  const rate = /^\d+\/\d+$/.test(text) ? (text as Rate) : Number(text);
  return rateValue(rate) > 0 && rateValue(rate) <= LIMITS.framesPerSecond ? rate : undefined;
}

/** The standard rate that a measured one stands for. Containers round their timestamps. */
export function nearestRate(measured: number): Rate {
  const whole = Math.max(1, Math.round(measured));
  const [wholeError, ntscError] = [Math.abs(measured - whole), Math.abs(measured - whole / 1.001)];
  if (Math.min(wholeError, ntscError) > measured * 0.004) return Number(measured.toPrecision(5));
  return ntscError < wholeError && whole % 6 === 0 ? `${whole * 1000}/1001` : whole;
}

export const frameCount = (seconds: number, rate: Rate): number => Math.max(1, Math.round(seconds * rateValue(rate)));

/** Half way between two frames counts as the earlier, which is the one on show. */
export const nearestFrame = (frames: number): number => Math.ceil(frames - 0.5 - ROUNDING_SLACK) || 0;

/** When to draw: keyframes are read at `time`, and sources show what is on display at `sourceTime`. */
export interface Moment {
  readonly time: number;
  readonly sourceTime: number;
}

/** Sources are read at the middle of the frame, because containers round timestamps either way. */
export const momentOfFrame = (frame: number, rate: Rate): Moment => ({
  time: frame / rateValue(rate),
  sourceTime: (frame + 0.5) / rateValue(rate),
});

export const exactMoment = (time: number): Moment => ({ time, sourceTime: time });

/** The index of a clip's frame that is on display at a time. Past its end, that is the last. */
export const frameOnDisplay = (time: number, fps: number, duration: number): number =>
  Math.min(Math.floor((time + SAME_TIME) * fps), frameCount(duration, fps) - 1);
