// Finding what a subject stands in front of.
import { median, range, sum } from 'es-toolkit';
import { rgbToHsv, type Rgb } from '@/shared/color';
import type { Pixels, Samplers } from '../core/effect';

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

const BORDER_SHARE = 0.05;

function isOnBorder(x: number, y: number, { width, height }: Pixels): boolean {
  return Math.min(x / width, y / height, (width - 1 - x) / width, (height - 1 - y) / height) < BORDER_SHARE;
}

/** Levels by which a channel may differ between neighbours on a screen. Grass and leaves differ more. */
const FLAT_WITHIN = 10;

function isFlat(x: number, y: number, { width, height, data }: Pixels): boolean {
  const at = 4 * (y * width + x);
  const neighbours = [x + 1 < width ? at + 4 : at, y + 1 < height ? at + 4 * width : at];
  return neighbours.every((next) =>
    [0, 1, 2].every((channel) => Math.abs(data[at + channel]! - data[next + channel]!) <= FLAT_WITHIN),
  );
}

/** The usual screens lie between yellow-green and blue, and need only show somewhere. */
const USUAL_SCREEN = { hues: [70, 255], leastCover: 0.04 } as const;
/** Any other colour could be the subject's, so it must be vivid and fill much of the border. */
const OTHER_SCREEN = { leastSaturation: 0.6, leastBorderCover: 0.5 };
const HUE_TOLERANCE = 14;
const LEAST_SATURATION = 0.25;
const LEAST_CHROMA = 0.1;
/** Daylight sky is blue and flat too, but paler than any blue screen. */
const SKY = { fromHue: 185, mostSaturation: 0.55 };

/** The colours around the strongest hue, among the vivid ones that `accepts` takes. */
function strongestHue(colors: Rgb[], accepts: (hsv: Rgb) => boolean): Rgb[] {
  const vivid = colors.flatMap((color) => {
    const hsv = rgbToHsv(color);
    const [hue, saturation, value] = hsv;
    const chroma = saturation * value;
    return saturation >= LEAST_SATURATION && chroma >= LEAST_CHROMA && accepts(hsv) ? [{ color, hue, chroma }] : [];
  });
  const weights = new Float32Array(360);
  for (const { hue, chroma } of vivid) weights[Math.floor(hue)]! += chroma ** 2;
  const around = weights.map((_, hue) =>
    sum(range(-HUE_TOLERANCE / 2, HUE_TOLERANCE / 2).map((step) => weights.at((hue + step) % 360)!)),
  );
  const peak = around.indexOf(Math.max(...around));
  return vivid.filter(({ hue }) => hueGap(hue, peak) <= HUE_TOLERANCE).map(({ color }) => color);
}

const isUsualScreen = ([hue, saturation]: Rgb) =>
  hue >= USUAL_SCREEN.hues[0] && hue <= USUAL_SCREEN.hues[1] && (hue < SKY.fromHue || saturation > SKY.mostSaturation);

/** The colour of the screen, or undefined when the picture has none. */
export function findScreenColor(pictures: Pixels[]): Rgb | undefined {
  const flat = solidColors(pictures, isFlat);
  const flatBorder = solidColors(pictures, (...place) => isOnBorder(...place) && isFlat(...place));
  // What surrounds the subject is the screen, even when the subject wears more of a screen's colour.
  const surrounding = strongestHue(flatBorder, (hsv) => isUsualScreen(hsv) || hsv[1] >= OTHER_SCREEN.leastSaturation);
  const surrounds = surrounding.length > solidColors(pictures, isOnBorder).length * OTHER_SCREEN.leastBorderCover;
  const screenHue = surrounds && rgbToHsv(medianColor(surrounding))[0];
  const screen = strongestHue(
    flat,
    screenHue === false ? isUsualScreen : ([hue]) => hueGap(hue, screenHue) <= HUE_TOLERANCE,
  );
  return screen.length > solidColors(pictures).length * USUAL_SCREEN.leastCover ? medianColor(screen) : undefined;
}

/** The first frame nearly always shows the screen, and seeking to others is slow. */
export const searchForScreen = async (sample: Samplers['sample'], what: 'input' | 'source') =>
  findScreenColor(await sample(what, { count: 1 })) ?? findScreenColor(await sample(what));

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
  const [hue, saturation] = rgbToHsv(commonest);
  const isScreenItself = saturation >= LEAST_SATURATION && hueGap(hue, rgbToHsv(screen)[0]) <= HUE_TOLERANCE;
  return !isScreenItself && border.filter(isCommonest).length >= border.length * PLAIN_BORDER ? commonest : screen;
}
