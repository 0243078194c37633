// Reading colours out of sampled pictures.
import { median } from 'es-toolkit';
import type { Rgb } from '@/shared/color';
import type { Pixels } from '../core/effect';

const SOLID_ALPHA = 250;

/** `index` counts pixels, row by row. */
export const colorAt = ({ data }: Pixels, index: number): Rgb => [
  data[4 * index]! / 255,
  data[4 * index + 1]! / 255,
  data[4 * index + 2]! / 255,
];

/** The colours of the opaque pixels, or only of those that `where` accepts. */
export function solidColors(pictures: Pixels[], where?: (x: number, y: number, picture: Pixels) => boolean): Rgb[] {
  const colors: Rgb[] = [];
  for (const picture of pictures) {
    const { width, height, data } = picture;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 4) {
        if (data[at + 3]! < SOLID_ALPHA || (where && !where(x, y, picture))) continue;
        colors.push(colorAt(picture, y * width + x));
      }
    }
  }
  return colors;
}

export const medianColor = (colors: Rgb[]): Rgb => [
  median(colors.map((color) => color[0])),
  median(colors.map((color) => color[1])),
  median(colors.map((color) => color[2])),
];

const BORDER_SHARE = 0.05;

export function isOnBorder(x: number, y: number, { width, height }: Pixels): boolean {
  return Math.min(x / width, y / height, (width - 1 - x) / width, (height - 1 - y) / height) < BORDER_SHARE;
}

/** Levels by which a channel may differ between neighbours on a screen. Grass and leaves differ more. */
const FLAT_WITHIN = 10;
/** Grain differs more too, but unlike leaves it evens out over a few samples. */
const EVEN = { side: 4, within: 5 };

/** Whether a square of samples is like those to its right and below it, in the mean. */
function isLikeNeighbours(x: number, y: number, { width, height, data }: Pixels, side: number, within: number) {
  for (let channel = 0; channel < 3; channel++) {
    const at = (column: number, row: number) =>
      data[4 * (Math.min(row, height - 1) * width + Math.min(column, width - 1)) + channel]!;
    let [across, down] = [0, 0];
    for (let row = y; row < y + side; row++) {
      for (let column = x; column < x + side; column++) {
        across += at(column + side, row) - at(column, row);
        down += at(column, row + side) - at(column, row);
      }
    }
    if (Math.max(Math.abs(across), Math.abs(down)) > within * side * side) return false;
  }
  return true;
}

export const isFlat = (x: number, y: number, picture: Pixels): boolean =>
  isLikeNeighbours(x, y, picture, 1, FLAT_WITHIN) || isLikeNeighbours(x, y, picture, EVEN.side, EVEN.within);
