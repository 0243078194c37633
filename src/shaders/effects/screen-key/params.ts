// The key's controls, and what they mean to its passes.
import { lerp } from '@/shared/animation';
import { parseColor, parseRgb, type Rgb } from '@/shared/color';
import { autoColor, choice, color, fraction, number, numbers, toggle, type Values } from '@/shared/params';
import { length } from '../common-params';
import type { KeySettings } from './pipeline';

const AUTO = { auto: 'As found' };

export const params = {
  color: autoColor({ label: 'Screen', help: "The screen's colour. Left out, it is found from the picture." }),
  clean: fraction({ label: 'Clean screen', help: 'Clears haze, shadows and marks on the screen.', initial: 0 }),
  fill: number({
    label: 'Fill subject',
    help: 'Makes the subject solid where it shows through.',
    initial: 0,
    min: -1,
    max: 1,
    unit: '%',
  }),
  despill: number({
    label: 'Despill',
    help: "Takes the screen's light off the subject.",
    initial: 1,
    min: 0,
    max: 2,
    unit: '%',
  }),
  translucency: choice({
    label: 'Translucency',
    help: 'Whether wide pale areas are smoke to keep, or uneven screen to clear.',
    options: { ...AUTO, keep: 'Keep', clear: 'Clear' },
    initial: 'auto',
    section: 'more',
  }),
  mixing: choice({
    label: 'Edge mixing',
    help: 'Cameras mix edges in linear light, and most paint programs in display values.',
    options: { ...AUTO, linear: 'Linear light', display: 'Display values' },
    initial: 'auto',
    section: 'more',
  }),
  grow: number({
    label: 'Shrink or grow',
    help: 'Moves the edge in or out.',
    initial: 0,
    min: -5,
    max: 5,
    accepts: [-50, 50],
    unit: 'px',
    section: 'more',
  }),
  softness: { ...length('Softness', 'Blurs the edge.', 0, 10, 100), section: 'more' as const },
  despeckle: {
    ...length('Despeckle', 'Removes specks and holes up to this radius.', 0, 5, 50),
    section: 'more' as const,
  },
  spillColor: color({
    label: 'Spill colour',
    help: 'The light that replaces the spill. Black adds none.',
    initial: '#000000',
    section: 'more',
  }),
  measured: numbers({
    label: 'Measurements',
    help: 'What was found in the shot: linearity, translucency, noise and spill.',
    initial: [],
    stride: 4,
    maxLength: 4,
    section: 'hidden',
  }),
  border: numbers({
    label: 'Border',
    help: 'Bars and lines that were found at the left, top, right and bottom, in pixels.',
    initial: [],
    stride: 4,
    maxLength: 4,
    section: 'hidden',
  }),
  hasNoScreen: toggle({
    label: 'No screen',
    help: 'Set when the search found none.',
    initial: false,
    section: 'hidden',
  }),
};

export type KeyValues = Values<typeof params>;

/** A little inside 1 and 2.2, which costs less when the measurement is wrong. */
const MIX_POWER = { display: 1.1, linear: 2.08 };
/** Alpha that is cleared. On the open screen faint alpha is a mark, but smoke is as faint. */
const BLACK = {
  nearSubject: { least: 0.048, perNoise: 0.75 },
  openScreen: { least: 0.1, perNoise: 1.5 },
  underSmoke: 0.01,
};
/** What the sliders do at their ends: raise the black level, and add evidence that a pixel is solid. */
const FULL = { clean: 0.3, fill: 3 };

const LEAST_CHROMA = 0.1;

/** The same noise moves alpha further on a dim or pale screen. */
export const alphaNoiseOf = (noise: number, screen: Rgb): number =>
  noise / Math.max(Math.max(...screen) - Math.min(...screen), LEAST_CHROMA);

export function settingsOf(values: KeyValues): KeySettings {
  const [linearity = 1, veil = 0, noise = 0, spillLight = 0] = values.measured;
  const translucency = { auto: veil, keep: 1, clear: 0 }[values.translucency];
  const screen = parseRgb(values.color!);
  const blackFrom = ({ least, perNoise }: typeof BLACK.openScreen) =>
    lerp(Math.max(least, alphaNoiseOf(noise, screen) * perNoise), BLACK.underSmoke, translucency) +
    values.clean * FULL.clean;
  return {
    screen,
    translucency,
    // Smoke's own brightness is unknown, and a wrong guess at it costs far less in display values.
    mixPower: lerp(
      MIX_POWER.display,
      MIX_POWER.linear,
      { auto: linearity * (1 - translucency), linear: 1, display: 0 }[values.mixing],
    ),
    black: [blackFrom(BLACK.nearSubject), blackFrom(BLACK.openScreen)],
    fill: values.fill * FULL.fill,
    noise,
    spillLight,
    despill: values.despill,
    spillColor: parseColor(values.spillColor),
  };
}
