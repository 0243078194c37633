// What is found once for a shot, and stored with it.
import { clamp, range, round } from 'es-toolkit';
import { formatColor, parseRgb, type Rgb } from '@/shared/color';
import { scaleToFit } from '@/shared/geometry';
import { medianColor } from '../../analysis/samples';
import { findScreenColor, isPlainCard } from '../../analysis/screen';
import type { Analysis, AnalysisContext, Inspection } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw, type Picture } from '../../core/picture';
import { findBorder } from './border';
import { measureLinearity, measureNoise, measureSpill, measureTranslucency, type Estimates } from './measure';
import opaqueGlsl from './opaque.glsl?raw';
import { alphaNoiseOf, settingsOf, type KeyValues, type params } from './params';
import { screenKeyPictures } from './pipeline';
import { followScreen, ofMainScreen } from './screen-track';

/** A shot is looked at in parts of about this length, and measured in the first few that show a screen. */
const PARTS = { least: 3, most: 12, seconds: 5, measured: 3 };
/** A part is looked at in its middle, away from titles and fades, and again if that shows no screen. */
const PLACES_IN_PART = [0.5, 0.9];
const LARGEST_MEASURED = { width: 960, height: 960 };
/** Smoothing blurs hard edges a little. A still has no flicker, so it is smoothed only past this noise. */
const GRAINY_STILL = 0.025;

async function estimatesOf({ input: source, read }: Inspection, values: KeyValues, screen: Rgb): Promise<Estimates> {
  const plain = settingsOf({
    ...values,
    color: formatColor(screen),
    measured: [],
    mixing: 'linear',
    translucency: 'clear',
  });
  const { subject, depth, ...rest } = screenKeyPictures(source, { ...plain, black: [0, 0], fill: 0 });
  const opaque = (estimate: Picture, SHOWS_ALPHA = false) =>
    draw(defineKernel('premultiplied', opaqueGlsl, { SHOWS_ALPHA }), source.rect, { estimate });
  const pictures = {
    ...rest,
    source,
    subject: opaque(subject),
    deviation: opaque(subject, true),
    depth: opaque(depth),
  };
  const shrunk = (side: number) => Math.ceil(side * Math.min(1, scaleToFit(source.rect, LARGEST_MEASURED)));
  const size = { width: shrunk(source.rect.width), height: shrunk(source.rect.height) };
  const reads = Object.entries(pictures).map(async ([name, picture]) => [name, await read(picture, size)]);
  return Object.fromEntries(await Promise.all(reads));
}

function measure(frames: Estimates[], screen: Rgb, isStill: boolean): number[] {
  const noise = measureNoise(frames);
  return [
    measureLinearity(frames),
    measureTranslucency(frames, alphaNoiseOf(noise, screen)),
    !isStill || noise > GRAINY_STILL ? noise : 0,
    measureSpill(frames, screen),
  ].map((value) => round(value, 3));
}

/** The frames in which a screen was seen. A plain card counts only if nothing else does. */
async function lookOver({ params: values, shot, inspect }: AnalysisContext<typeof params>) {
  const parts = Math.min(shot.frames, clamp(Math.round(shot.seconds / PARTS.seconds), PARTS.least, PARTS.most));

  async function lookAt(frame: number, inspection: Inspection, isMeasured: boolean) {
    const small = await inspection.read(inspection.input);
    const color = values.color === null ? findScreenColor([small]) : parseRgb(values.color);
    if (!color) return undefined;
    const estimates = isMeasured ? [await estimatesOf(inspection, values, color)] : [];
    return { frame, color, estimates, isCard: isPlainCard(small), border: await findBorder(inspection, color) };
  }

  const seen: NonNullable<Awaited<ReturnType<typeof lookAt>>>[] = [];
  const filmed = () => seen.filter(({ isCard }) => !isCard);
  for (const part of range(parts)) {
    for (const frame of new Set(PLACES_IN_PART.map((share) => Math.floor(((part + share) * shot.frames) / parts)))) {
      const sighting = await inspect(frame, (inspection) =>
        lookAt(frame, inspection, filmed().length < PARTS.measured),
      );
      if (sighting) seen.push(sighting);
      if (sighting?.isCard === false) break;
    }
  }
  return filmed().length > 0 ? filmed() : seen;
}

async function find(context: AnalysisContext<typeof params>) {
  const { params: values, shot, inspect } = context;
  const sightings = await lookOver(context);
  if (sightings.length === 0) return { hasNoScreen: true };
  const colorAt = (frame: number) => inspect(frame, async ({ input, read }) => findScreenColor([await read(input)]));
  const measured = ofMainScreen(sightings.filter(({ estimates }) => estimates.length > 0));
  const screen = medianColor(measured.map(({ color }) => color));
  const border = range(4).map((side) => Math.min(...sightings.map((each) => each.border[side]!)));
  return {
    color: values.color ?? (await followScreen(sightings, colorAt, shot.timeOf)),
    hasNoScreen: false,
    measured: measure(
      measured.flatMap(({ estimates }) => estimates),
      screen,
      shot.frames === 1,
    ),
    border: border.some(Boolean) ? border : [],
  };
}

export const analysis: Analysis<typeof params> = {
  isNeeded: ({ color, measured, hasNoScreen }) => (color === null ? !hasNoScreen : measured.length === 0),
  find,
  ofShot: ['color', 'measured', 'border', 'hasNoScreen'],
  notice: ({ color, hasNoScreen }) =>
    color === null && hasNoScreen ? 'no screen was found, so the picture is left as it is.' : undefined,
};
