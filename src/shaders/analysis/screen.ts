// Finding a green, blue or other vivid screen.
import { range, sum } from 'es-toolkit';
import { hueGap, rgbToHsv, type Rgb } from '@/shared/color';
import type { Pixels, Samplers } from '../core/effect';
import { isFlat, isOnBorder, medianColor, solidColors } from './samples';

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
  const flatBorder = solidColors(pictures, (...place) => isOnBorder(...place) && isFlat(...place));
  // What surrounds the subject is the screen, even when the subject wears more of a screen's colour.
  const surrounding = strongestHue(flatBorder, (hsv) => isUsualScreen(hsv) || hsv[1] >= OTHER_SCREEN.leastSaturation);
  const surrounds = surrounding.length > solidColors(pictures, isOnBorder).length * OTHER_SCREEN.leastBorderCover;
  const screenHue = surrounds && rgbToHsv(medianColor(surrounding))[0];
  const screen = strongestHue(
    solidColors(pictures, isFlat),
    screenHue === false ? isUsualScreen : ([hue]) => hueGap(hue, screenHue) <= HUE_TOLERANCE,
  );
  return screen.length > solidColors(pictures).length * USUAL_SCREEN.leastCover ? medianColor(screen) : undefined;
}

export function hasScreenHue(color: Rgb, screenHue: number): boolean {
  const [hue, saturation] = rgbToHsv(color);
  return saturation >= LEAST_SATURATION && hueGap(hue, screenHue) <= HUE_TOLERANCE;
}

/** The first frame nearly always shows the screen, and seeking to others is slow. */
async function search<Found>(
  sample: Samplers['sample'],
  what: 'input' | 'source',
  find: (pictures: Pixels[]) => Found,
) {
  return find(await sample(what, { count: 1 })) || find(await sample(what));
}

export const searchForScreen = (sample: Samplers['sample'], what: 'input' | 'source'): Promise<Rgb | undefined> =>
  search(sample, what, findScreenColor);

/** Colour bars, a green wall in a room and a plain colour all hold a screen's colour, but were not shot on one. */
const SHOT = { leastScreenOnBorder: 0.25, leastSubject: 0.005 };

function showsSubjectOnScreen(pictures: Pixels[]): boolean {
  const screen = findScreenColor(pictures);
  if (!screen) return false;
  const [hue] = rgbToHsv(screen);
  const screenShare = (colors: Rgb[]) => colors.filter((color) => hasScreenHue(color, hue)).length / colors.length;
  return (
    screenShare(solidColors(pictures, isOnBorder)) >= SHOT.leastScreenOnBorder &&
    screenShare(solidColors(pictures)) <= 1 - SHOT.leastSubject
  );
}

/** Stricter than the search, since this is asked of every file that is imported. */
export const looksShotOnScreen = (sample: Samplers['sample']): Promise<boolean> =>
  search(sample, 'source', showsSubjectOnScreen);

/** No filmed screen is this even over this share of the picture. */
const CARD = { within: 1, leastCover: 0.6 };

/** A title card or a slate in a screen's colour. */
export function isPlainCard(picture: Pixels): boolean {
  const colors = solidColors([picture]);
  const usual = medianColor(colors);
  const isUsual = (color: Rgb) =>
    color.every((value, channel) => 255 * Math.abs(value - usual[channel]!) <= CARD.within);
  return colors.filter(isUsual).length >= CARD.leastCover * colors.length;
}
