// The key's controls, and what they mean to its passes.
import { parseColor, parseRgb } from '@/shared/color';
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
    help: 'Whether pale areas and small lone things are subject to keep, or glare and markers to clear.',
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
    help: 'What was found in the shot: how its edges were mixed, its translucency and its noise.',
    initial: [],
    stride: 3,
    maxLength: 3,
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

/** What the sliders do at their ends: push the survey's gates, raise the black level, and multiply alpha. */
const FULL = { gateShift: 0.6, black: 0.3, fill: 0.6 };

/** Past some noise, alpha is solved from a calmer picture wherever that is near the pixel's own colour. */
const NOISE = { from: 0.005, reach: 22 };

export function settingsOf(values: KeyValues): KeySettings {
  const [linearity = 0, translucency = -1, noise = 0] = values.measured;
  return {
    uScreen: parseRgb(values.color!),
    uTranslucency: { auto: translucency, keep: 1, clear: -1 }[values.translucency],
    uLinearity: { auto: linearity, linear: 1, display: -1 }[values.mixing],
    uNoise: Math.max(noise - NOISE.from, 0) * NOISE.reach,
    uGateShift: [values.clean * FULL.gateShift, values.fill * FULL.gateShift],
    uBlack: values.clean * FULL.black,
    // Less fill only opens the gate: it is for a subject that was made solid, and is not.
    uFill: Math.max(values.fill, 0) * FULL.fill,
    uDespill: values.despill,
    uSpillColor: parseColor(values.spillColor),
  };
}
