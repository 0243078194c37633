// What a peer is given, and what it offers to the search.
import { median, range } from 'es-toolkit';
import type { Keyer, Picture } from '../errors.ts';

export type Plate = ReturnType<typeof preparePlate>;

/** One choice of a peer's switches. Its other settings are `size` numbers, each from 0 to 1. */
export type Variant = { size: number; configure: (settings: number[]) => Keyer };

export const saturate = (value: number) => (value < 0 ? 0 : value > 1 ? 1 : value);

/** The widest reach of any peer's kernel. */
const MARGIN = 2;

/** Colours are triples from 0 to 1, inside a margin that repeats the edge so that kernels need no bounds checks. */
export function preparePlate({ width, height, data }: Picture, truth: Picture) {
  const stride = width + 2 * MARGIN;
  const colours = new Float32Array(3 * stride * (height + 2 * MARGIN)).map((_, index) => {
    const at = Math.floor(index / 3);
    const x = Math.min(Math.max((at % stride) - MARGIN, 0), width - 1);
    const y = Math.min(Math.max(Math.floor(at / stride) - MARGIN, 0), height - 1);
    return data[4 * (y * width + x) + (index % 3)]! / 255;
  });
  const clear = range(0, width * height, 7).filter((at) => truth.data[4 * at + 3] === 0);
  if (clear.length === 0) throw new Error('The truth shows no open screen to tune a peer on.');
  const screen = Float32Array.from(range(3), (c) => median(clear.map((at) => data[4 * at + c]! / 255)));
  const primary = screen[2]! > screen[1]! ? 2 : 1;
  return {
    colours,
    screen,
    /** The screen's channel, and the one of green and blue that is left. */
    primary,
    secondary: 3 - primary,
    /** Where each pixel of the picture starts in `colours`. */
    starts: new Int32Array(width * height).map(
      (_, at) => 3 * ((Math.floor(at / width) + MARGIN) * stride + (at % width) + MARGIN),
    ),
    /** Steps through `colours` to each pixel of a square, row by row. */
    square: (reach: number) =>
      Int32Array.from(
        range(-reach, reach + 1).flatMap((y) => range(-reach, reach + 1).map((x) => 3 * (y * stride + x))),
      ),
  };
}
