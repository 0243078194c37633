// Pictures the size of a plate, as planes of values from 0 to 1.
import { range } from 'es-toolkit';

export type Random = () => number;
export type Plane = Float32Array;

/** Display values, with straight alpha. */
export type Layer = { colour: Plane[]; alpha: Plane };

export const WIDTH = 960;
export const HEIGHT = 540;
export const CHANNELS = [0, 1, 2];

export const lerp = (from: number, to: number, share: number) => from + (to - from) * share;
export const between = (random: Random, low: number, high: number) => lerp(low, high, random());

export function planeOf(valueAt: (x: number, y: number, at: number) => number): Plane {
  return new Float32Array(WIDTH * HEIGHT).map((_, at) => valueAt(at % WIDTH, Math.floor(at / WIDTH), at));
}

export const multiply = (first: Plane, second: Plane) => first.map((value, at) => value * second[at]!);
export const divide = (first: Plane, second: Plane) => first.map((value, at) => value / (second[at]! + 1e-6));

function boxBlurAndTranspose(plane: Plane, length: number, radius: number): Plane {
  const lines = plane.length / length;
  const result = new Float32Array(plane.length);
  for (let line = 0; line < lines; line++) {
    const read = (place: number) => plane[line * length + Math.min(Math.max(place, 0), length - 1)]!;
    let sum = range(-radius - 1, radius).reduce((total, place) => total + read(place), 0);
    for (let place = 0; place < length; place++) {
      sum += read(place + radius) - read(place - radius - 1);
      result[place * lines + line] = Math.max(sum, 0) / (2 * radius + 1);
    }
  }
  return result;
}

/** Three box blurs come close to a Gaussian whose deviation is the radius. */
export const blur = (plane: Plane, radius: number) =>
  [WIDTH, HEIGHT, WIDTH, HEIGHT, WIDTH, HEIGHT].reduce((last, side) => boxBlurAndTranspose(last, side, radius), plane);

export function over(front: Layer, back: Layer): Layer {
  const alpha = front.alpha.map((cover, at) => cover + (1 - cover) * back.alpha[at]!);
  const frontShare = divide(front.alpha, alpha);
  const mix = (c: number) => back.colour[c]!.map((behind, at) => lerp(behind, front.colour[c]![at]!, frontShare[at]!));
  return { colour: CHANNELS.map(mix), alpha };
}
