// The ranges of hue, saturation and value that Selective HSV selects, fitted to picked colours.
import { clamp, minBy, round } from 'es-toolkit';
import { FULL_FADE } from '@/shaders/effects/selective-hsv';
import { rgbToHsv, type Rgb } from '@/shared/color';

export interface ColorRange {
  readonly hueCenter: number;
  readonly hueWidth: number;
  readonly saturationMin: number;
  readonly saturationMax: number;
  readonly valueMin: number;
  readonly valueMax: number;
}

/** Room around what was picked, for the shades of the same cloth that the drag missed. */
const HUE_MARGIN = 8;
const LEVEL_MARGIN = 0.15;
const GREY_BELOW = 0.06;

export const wrapDegrees = (degrees: number): number => ((degrees % 360) + 360) % 360;
/** From -180 to 180. */
export const hueOffset = (hue: number, from: number): number => wrapDegrees(hue - from + 180) - 180;

const coloured = (colors: readonly Rgb[]) => colors.map(rgbToHsv).filter(([, saturation]) => saturation >= GREY_BELOW);

/** `from` and `to` are degrees from the range's present centre. */
const withHues = (range: ColorRange, from: number, to: number): ColorRange => ({
  ...range,
  hueCenter: round(wrapDegrees(range.hueCenter + (from + to) / 2), 1),
  hueWidth: round(clamp(to - from, 0, 360), 1),
});

const level = (value: number) => round(clamp(value, 0, 1), 2);

function widened(range: ColorRange, [hue, saturation, value]: Rgb): ColorRange {
  const [offset, half] = [hueOffset(hue, range.hueCenter), range.hueWidth / 2];
  return {
    ...withHues(range, Math.min(-half, offset - HUE_MARGIN), Math.max(half, offset + HUE_MARGIN)),
    saturationMin: level(Math.min(range.saturationMin, saturation - LEVEL_MARGIN)),
    saturationMax: level(Math.max(range.saturationMax, saturation + LEVEL_MARGIN)),
    valueMin: level(Math.min(range.valueMin, value - LEVEL_MARGIN)),
    valueMax: level(Math.max(range.valueMax, value + LEVEL_MARGIN)),
  };
}

export const including = (range: ColorRange, colors: readonly Rgb[]): ColorRange =>
  coloured(colors).reduce(widened, range);

/** Undefined when the colours are all grey. */
export function rangeAround(colors: readonly Rgb[]): ColorRange | undefined {
  const hueCenter = coloured(colors)[0]?.[0];
  if (hueCenter === undefined) return undefined;
  return including({ hueCenter, hueWidth: 0, saturationMin: 1, saturationMax: 0, valueMin: 1, valueMax: 0 }, colors);
}

/** Pulls in whichever limit gives up the smallest share of its range, until the colour is past its soft edge too. */
function narrowed(range: ColorRange, [hue, saturation, value]: Rgb, softness: number): ColorRange {
  const [offset, half] = [hueOffset(hue, range.hueCenter), range.hueWidth / 2];
  const { saturationMin, saturationMax, valueMin, valueMax } = range;
  const [saturations, values] = [saturationMax - saturationMin, valueMax - valueMin];
  const [hueFade, fade] = [softness * FULL_FADE.degrees, softness * FULL_FADE.level];
  const [hueGap, gap] = [hueFade + HUE_MARGIN / 2, fade + LEVEL_MARGIN / 3];
  const cuts: [depth: number, whole: number, ColorRange][] = [
    [half + offset + hueFade, 2 * half, withHues(range, Math.min(half, offset + hueGap), half)],
    [half - offset + hueFade, 2 * half, withHues(range, -half, Math.max(-half, offset - hueGap))],
    [saturation - saturationMin + fade, saturations, { ...range, saturationMin: level(saturation + gap) }],
    [saturationMax - saturation + fade, saturations, { ...range, saturationMax: level(saturation - gap) }],
    [value - valueMin + fade, values, { ...range, valueMin: level(value + gap) }],
    [valueMax - value + fade, values, { ...range, valueMax: level(value - gap) }],
  ];
  return cuts.some(([depth]) => depth < 0) ? range : minBy(cuts, ([depth, whole]) => depth / whole)![2];
}

export const excluding = (range: ColorRange, colors: readonly Rgb[], softness: number): ColorRange =>
  coloured(colors).reduce((narrower, color) => narrowed(narrower, color, softness), range);
