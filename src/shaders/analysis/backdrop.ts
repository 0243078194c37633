// Finding what a subject stands in front of.
import { rgbToHsv, type Rgb } from '@/shared/color';
import type { Pixels } from '../core/effect';
import { isOnBorder, medianColor, solidColors } from './samples';
import { findScreenColor, hasScreenHue } from './screen';

const CELLS_PER_CHANNEL = 8;
const SAME_BACKDROP = 0.12;
/** One colour over this share of the border is the backdrop, whatever green or blue the subject wears. */
const PLAIN_BORDER = 0.6;

/** The backdrop's colour, of any hue: a plain border, else a screen, else the border's commonest colour. */
export function findBackdropColor(pictures: Pixels[]): Rgb {
  const border = solidColors(pictures, isOnBorder);
  const cells = Map.groupBy(border, (color) => color.map((channel) => Math.round(channel * CELLS_PER_CHANNEL)).join());
  const [fullest] = [...cells.values()].sort((a, b) => b.length - a.length);
  const commonest = fullest && medianColor(fullest);
  const screen = findScreenColor(pictures);
  if (!commonest) return screen ?? [0, 1, 0];
  if (!screen) return commonest;

  const isCommonest = (color: Rgb) => Math.hypot(...color.map((each, at) => each - commonest[at]!)) < SAME_BACKDROP;
  const isPlain = border.filter(isCommonest).length >= border.length * PLAIN_BORDER;
  return isPlain && !hasScreenHue(commonest, rgbToHsv(screen)[0]) ? commonest : screen;
}
