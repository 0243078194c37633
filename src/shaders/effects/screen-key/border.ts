// Black bars, and the line that some cameras and codecs leave along a frame's edge. Neither is the subject.
import { range } from 'es-toolkit';
import { rgbToHsv, type Rgb } from '@/shared/color';
import { grow, intersect, isEmpty, rectBetween, roundOut } from '@/shared/geometry';
import { colorAt } from '../../analysis/samples';
import { hasScreenHue } from '../../analysis/screen';
import type { EffectContext, Inspection, Pixels } from '../../core/effect';
import type { Picture } from '../../core/picture';
import { clip, copy, extended } from '../../operations/basic';
import type { params } from './params';

/** The pixels that are looked at along each row and column. */
const SAMPLES = 48;
const BRIGHTEST_BAR = 0.1;
/** In pixels: the widest line, and how far a bar's or a line's chroma bleeds. */
const WIDEST_LINE = 4;
const BLEED = 2;
const DIMMEST_SCREEN_SHARE = 0.6;
const LEAST_SCREEN_BESIDE = 0.15;
/** One bar alone may be a table or a wall. */
const LEAST_TWIN_SHARE = 0.7;

/** A picture's columns or rows. */
function linesOf(picture: Pixels, isAcross: boolean): Rgb[][] {
  const { width, height } = picture;
  return range(isAcross ? width : height).map((line) =>
    range(isAcross ? height : width).map((along) =>
      colorAt(picture, isAcross ? along * width + line : line * width + along),
    ),
  );
}

/** How many lines to leave out at each end. */
function widthsIn(lines: Rgb[][], screen: Rgb): number[] {
  const [hue, , value] = rgbToHsv(screen);
  const isScreen = (color: Rgb) => hasScreenHue(color, hue) && Math.max(...color) > DIMMEST_SCREEN_SHARE * value;
  const screenShare = (line: Rgb[] = []) => line.filter(isScreen).length / SAMPLES;
  const widths = [lines, lines.toReversed()].map((inwards) => {
    const bar = inwards.findIndex((line) => line.some((color) => Math.max(...color) > BRIGHTEST_BAR));
    const width = range(bar, bar + WIDEST_LINE + 1).find((index) => screenShare(inwards[index]) > 0) ?? bar;
    return screenShare(inwards[width + BLEED]) >= LEAST_SCREEN_BESIDE || bar > WIDEST_LINE ? Math.max(width, 0) : 0;
  });
  const areTwins = Math.min(...widths) >= LEAST_TWIN_SHARE * Math.max(...widths);
  return widths.map((width) => (width > 0 && (areTwins || width <= WIDEST_LINE) ? width + BLEED : 0));
}

/** How far the border reaches from the layer's left, top, right and bottom, in layer pixels. */
export async function findBorder({ input, density, size, read }: Inspection, screen: Rgb): Promise<number[]> {
  const { x, y, width, height } = input.rect;
  const [left, right] = widthsIn(linesOf(await read(input, { width, height: SAMPLES }), true), screen);
  const [top, bottom] = widthsIn(linesOf(await read(input, { width: SAMPLES, height }), false), screen);
  return [
    left && (x + left) / density,
    top && (y + top) / density,
    right && size.width - (x + width - right) / density,
    bottom && size.height - (y + height - bottom) / density,
  ].map((side) => Math.ceil(side!));
}

/** Keys what lies inside the border. The result covers a line again, so that a subject still reaches the edge. */
export function withinBorder(
  { input, params: { border }, size, density }: EffectContext<typeof params>,
  key: (inner: Picture) => Picture,
): Picture {
  const [left, top, right, bottom] = border.map((side) => Math.ceil(side * density));
  const { x, y, width, height } = input.rect;
  const inner = rectBetween(
    left || x,
    top || y,
    right ? Math.ceil(size.width * density) - right : x + width,
    bottom ? Math.ceil(size.height * density) - bottom : y + height,
  );
  const keyed = key(clip(input, inner));
  if (border.length === 0 || isEmpty(keyed.rect)) return keyed;
  const covered = intersect(roundOut(grow(keyed.rect, (WIDEST_LINE + BLEED) * density)), input.rect);
  return copy(extended(keyed, covered), input.rect);
}
