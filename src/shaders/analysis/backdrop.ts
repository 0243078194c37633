// Finding what a subject stands in front of.
import { median } from 'es-toolkit';
import { rgbToHsv, type Rgb } from '@/shared/color';
import type { AnalysisContext, Pixels } from '../core/effect';

const SOLID_ALPHA = 250;

/** The colours of the opaque pixels, or only of those that `where` accepts. */
export function solidColors(pictures: Pixels[], where?: (x: number, y: number, picture: Pixels) => boolean): Rgb[] {
  const colors: Rgb[] = [];
  for (const picture of pictures) {
    const { width, height, data } = picture;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 4) {
        if (data[at + 3]! < SOLID_ALPHA || (where && !where(x, y, picture))) continue;
        colors.push([data[at]! / 255, data[at + 1]! / 255, data[at + 2]! / 255]);
      }
    }
  }
  return colors;
}

const medianColor = (colors: Rgb[]): Rgb => [
  median(colors.map((color) => color[0])),
  median(colors.map((color) => color[1])),
  median(colors.map((color) => color[2])),
];

export const hueGap = (a: number, b: number): number => Math.abs(((a - b + 540) % 360) - 180);

/** Screens lie between yellow-green and blue. */
const SCREEN_HUES = [70, 255] as const;
const HUE_TOLERANCE = 14;
const LEAST_SATURATION = 0.25;
const LEAST_CHROMA = 0.1;
/** A screen fills at least this share of the picture. */
const LEAST_COVER = 0.04;

/** The colour of a green or blue screen, or undefined when the picture has none. */
export function findScreenColor(pictures: Pixels[]): Rgb | undefined {
  const colors = solidColors(pictures);
  const vivid = colors.flatMap((color) => {
    const [hue, saturation, value] = rgbToHsv(color);
    const isVivid = saturation >= LEAST_SATURATION && saturation * value >= LEAST_CHROMA;
    return isVivid && hue >= SCREEN_HUES[0] && hue <= SCREEN_HUES[1]
      ? [{ color, hue, chroma: saturation * value }]
      : [];
  });
  const weights = new Float32Array(360);
  for (const { hue, chroma } of vivid) weights[Math.floor(hue)]! += chroma ** 2;
  const around = weights.map((_, hue) =>
    weights.subarray(Math.max(0, hue - HUE_TOLERANCE / 2), hue + HUE_TOLERANCE / 2).reduce((sum, each) => sum + each),
  );
  const peak = around.indexOf(Math.max(...around));
  const screen = vivid.filter(({ hue }) => hueGap(hue, peak) <= HUE_TOLERANCE).map(({ color }) => color);
  return screen.length > colors.length * LEAST_COVER ? medianColor(screen) : undefined;
}

/** The first frame nearly always shows the screen, and seeking to others is slow. */
export const searchForScreen = async (sample: AnalysisContext['sample'], what: 'input' | 'source') =>
  findScreenColor(await sample(what, { count: 1 })) ?? findScreenColor(await sample(what));

const BORDER_SHARE = 0.05;
const CELLS_PER_CHANNEL = 8;
const SAME_BACKDROP = 0.12;
/** One colour over this share of the border is the backdrop, whatever green or blue the subject wears. */
const PLAIN_BORDER = 0.6;

function isOnBorder(x: number, y: number, { width, height }: Pixels): boolean {
  return Math.min(x / width, y / height, (width - 1 - x) / width, (height - 1 - y) / height) < BORDER_SHARE;
}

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
  const [hue, saturation] = rgbToHsv(commonest);
  const isScreenItself = saturation >= LEAST_SATURATION && hueGap(hue, rgbToHsv(screen)[0]) <= HUE_TOLERANCE;
  return !isScreenItself && border.filter(isCommonest).length >= border.length * PLAIN_BORDER ? commonest : screen;
}
