import { round } from 'es-toolkit';
import { lerp } from '@/shared/animation';
import { formatColor, parseColor, rgbToHsv, type HexColor, type Rgb } from '@/shared/color';
import { autoColor, choice, color, fraction, number, numbers, toggle, type Values } from '@/shared/params';
import { findScreenColor } from '../../analysis/backdrop';
import { defineEffect, type AnalysisContext, type EffectContext } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw, type Picture } from '../../core/picture';
import { refineAlpha } from '../../operations/matte';
import { alphaAsGrey } from '../../outputs/finishing';
import { length } from '../common-params';
import { measureLinearity, measureNoise, measureSpill, measureTranslucency, type Inspection } from './measure';
import opaqueGlsl from './opaque.glsl?raw';
import { screenKeyPictures, type KeySettings } from './pipeline';
import statusGlsl from './status.glsl?raw';

const AUTO = { auto: 'As found' };

const params = {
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
  hasNoScreen: toggle({
    label: 'No screen',
    help: 'Set when the search found none.',
    initial: false,
    section: 'hidden',
  }),
};

type KeyValues = Values<typeof params>;
type KeyContext = EffectContext<typeof params>;

const DISPLAY_GAMMA = 2.2;
/** Alpha that is cleared. On the open screen faint alpha is a mark, but smoke is as faint. */
const BLACK = { nearSubject: 0.02, openScreen: 0.1, underSmoke: 0.01, perNoise: 1.5 };
/** What the sliders do at their ends: raise the black level, and add evidence that a pixel is solid. */
const FULL = { clean: 0.3, fill: 3 };
const INSPECTED = { longestSide: 960, count: 3 };

const rgbOf = (color: HexColor) => parseColor(color).slice(0, 3) as unknown as Rgb;

const HUE_NAMES = ['Red', 'Yellow', 'Green', 'Cyan', 'Blue', 'Magenta'];
const screenName = (color: HexColor) => `${HUE_NAMES[Math.round(rgbToHsv(rgbOf(color))[0] / 60) % 6]} screen`;

function settingsOf(values: KeyValues): KeySettings {
  const [linearity = 1, veil = 0, noise = 0, spillLight = 0] = values.measured;
  const translucency = { auto: veil, keep: 1, clear: 0 }[values.translucency];
  const blackFrom = (level: number) =>
    lerp(Math.max(level, noise * BLACK.perNoise), BLACK.underSmoke, translucency) + values.clean * FULL.clean;
  return {
    screen: rgbOf(values.color!),
    translucency,
    // Smoke's own brightness is unknown, and a wrong guess at it costs far less in display values.
    mixPower: lerp(1, DISPLAY_GAMMA, { auto: linearity * (1 - translucency), linear: 1, display: 0 }[values.mixing]),
    black: [blackFrom(BLACK.nearSubject), blackFrom(BLACK.openScreen)],
    fill: values.fill * FULL.fill,
    noise,
    spillLight,
    despill: values.despill,
    spillColor: parseColor(values.spillColor),
  };
}

function inspectionOf(source: Picture, settings: KeySettings): Record<keyof Inspection, Picture> {
  const { subject, depth, ...pictures } = screenKeyPictures(source, settings);
  const opaque = (estimate: Picture, SHOWS_ALPHA = false) =>
    draw(defineKernel('premultiplied', opaqueGlsl, { SHOWS_ALPHA }), source.rect, { estimate });
  return { ...pictures, source, subject: opaque(subject), deviation: opaque(subject, true), depth: opaque(depth) };
}

async function find({ params: values, sample, inspect }: AnalysisContext<typeof params>): Promise<Partial<KeyValues>> {
  const screen = values.color
    ? rgbOf(values.color)
    : findScreenColor(await sample('input', { count: INSPECTED.count }));
  if (!screen) return { hasNoScreen: true };
  const color = formatColor(screen);
  const plain = {
    ...settingsOf({ ...values, color, measured: [], mixing: 'linear', translucency: 'clear' }),
    black: [0, 0],
    fill: 0,
  } as const;
  const frames = await inspect((source) => inspectionOf(source, plain), INSPECTED);
  const measured = [
    measureLinearity(frames),
    measureTranslucency(frames),
    measureNoise(frames),
    measureSpill(frames, screen),
  ];
  return { color, hasNoScreen: false, measured: measured.map((value) => round(value, 3)) };
}

function build({ input, inputs, params: values, density }: KeyContext): Picture {
  if (!values.color) return input;
  const [despeckle, grow, feather] = [values.despeckle * density, values.grow * density, values.softness * density];
  return refineAlpha(screenKeyPictures(input, settingsOf(values), inputs).keyed, {
    despeckle,
    fillHoles: despeckle,
    grow,
    feather,
  });
}

export const screenKey = defineEffect({
  type: 'screen-key',
  label: 'Screen Key',
  help: 'Removes a green or blue screen in one step, with its uneven light and its spill.',
  category: 'Key',
  params,
  inputs: {
    garbage: { label: 'Garbage', help: 'Whatever is inside this matte is cleared.', takes: 'matte' },
    core: { label: 'Core', help: 'Whatever is inside this matte stays solid.', takes: 'matte' },
    plate: { label: 'Clean plate', help: 'A shot of the empty screen.', takes: 'picture' },
  },
  summary: ({ color, hasNoScreen }) =>
    color ? screenName(color) : hasNoScreen ? 'No screen found' : 'Looking for the screen',
  isNeutral: ({ color }) => color === null,
  analysis: {
    isNeeded: ({ color, measured, hasNoScreen }) => (color === null ? !hasNoScreen : measured.length === 0),
    find,
    notice: ({ color, hasNoScreen }) =>
      color === null && hasNoScreen ? 'no screen was found, so the picture is left as it is.' : undefined,
  },
  build,
  views: {
    Matte: (context: KeyContext) => alphaAsGrey(build(context), context.input.rect),
    Status: (context: KeyContext) =>
      draw(defineKernel('premultiplied', statusGlsl), context.input.rect, { source: build(context) }),
    'Clean plate': ({ input, inputs, params: values }: KeyContext) =>
      values.color ? screenKeyPictures(input, settingsOf(values), inputs).plate : input,
  },
});
