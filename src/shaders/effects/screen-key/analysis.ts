import { round } from 'es-toolkit';
import { formatColor, parseRgb } from '@/shared/color';
import { searchForScreen } from '../../analysis/screen';
import type { Analysis, AnalysisContext } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw, type Picture } from '../../core/picture';
import { measureLinearity, measureNoise, measureSpill, measureTranslucency, type Inspection } from './measure';
import opaqueGlsl from './opaque.glsl?raw';
import { alphaNoiseOf, settingsOf, type KeyValues, type params } from './params';
import { screenKeyPictures, type KeySettings } from './pipeline';

const INSPECTED = { longestSide: 960, count: 3 };
/** Smoothing blurs hard edges a little. A still has no flicker, so it is smoothed only past this noise. */
const GRAINY_STILL = 0.025;

function inspectionOf(source: Picture, settings: KeySettings): Record<keyof Inspection, Picture> {
  const { subject, depth, ...pictures } = screenKeyPictures(source, settings);
  const opaque = (estimate: Picture, SHOWS_ALPHA = false) =>
    draw(defineKernel('premultiplied', opaqueGlsl, { SHOWS_ALPHA }), source.rect, { estimate });
  return { ...pictures, source, subject: opaque(subject), deviation: opaque(subject, true), depth: opaque(depth) };
}

async function find({ params: values, sample, inspect }: AnalysisContext<typeof params>): Promise<Partial<KeyValues>> {
  const screen = values.color ? parseRgb(values.color) : await searchForScreen(sample, 'input');
  if (!screen) return { hasNoScreen: true };
  const color = formatColor(screen);
  const plain = {
    ...settingsOf({ ...values, color, measured: [], mixing: 'linear', translucency: 'clear' }),
    black: [0, 0],
    fill: 0,
  } as const;
  const frames = await inspect((source) => inspectionOf(source, plain), INSPECTED);
  const noise = measureNoise(frames);
  const measured = [
    measureLinearity(frames),
    measureTranslucency(frames, alphaNoiseOf(noise, screen)),
    frames.length > 1 || noise > GRAINY_STILL ? noise : 0,
    measureSpill(frames, screen),
  ];
  return { color, hasNoScreen: false, measured: measured.map((value) => round(value, 3)) };
}

export const analysis: Analysis<typeof params> = {
  isNeeded: ({ color, measured, hasNoScreen }) => (color === null ? !hasNoScreen : measured.length === 0),
  find,
  ofShot: ['color', 'measured', 'hasNoScreen'],
  notice: ({ color, hasNoScreen }) =>
    color === null && hasNoScreen ? 'no screen was found, so the picture is left as it is.' : undefined,
};
