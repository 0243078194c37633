// What is found once for a shot, and stored with it.
import { clamp, isNotNil, meanBy, medianBy, range, round, sumBy } from 'es-toolkit';
import { formatColor, parseRgb, type Rgb } from '@/shared/color';
import { findScreenColor, isPlainCard } from '../../analysis/screen';
import type { Analysis, AnalysisContext, Inspection } from '../../core/effect';
import { shrink } from '../../operations/transform';
import { findBorder } from './border';
import { measureNoise } from './noise';
import { settingsOf, type KeyValues, type params } from './params';
import { screenKeyPictures } from './pipeline';
import { followScreen, ofMainScreen } from './screen-track';

const LOOKS = { least: 3, most: 12, seconds: 5 };
/** A part is looked at in its middle, away from titles and fades, and again if that shows no screen. */
const PLACES_IN_PART = [0.5, 0.9];
/** Smoothing blurs hard edges a little. A still has no flicker, so it is smoothed only past this noise. */
const GRAINY_STILL = 0.025;
const VOTES_AVERAGED = 16;
/** From the mean vote to the shot's linearity, as the solver was fitted. */
const LINEARITY_GAIN = 4;

/** Places with more than these shares of veil, and less of solid, make a shot smoky as they cover more of the frame. */
const SMOKE = { veiled: 0.5, solid: 0.1, cover: [0.01, 0.03] } as const;

/** A frame's translucency, and the sums of its edges' weighted votes and of their weights. */
async function measure({ input, readFloats }: Inspection, values: KeyValues, screen: Rgb) {
  // Smoke must show even to a key that is told to clear it, since haze on a plain shot is the worse mistake.
  const plain = {
    ...values,
    color: formatColor(screen),
    measured: [],
    translucency: 'clear',
    clean: 0,
    fill: 0,
  } as const;
  const pictures = screenKeyPictures(input, settingsOf(plain));
  const [votes, nearby] = await Promise.all([
    readFloats(shrink(pictures.votes(), VOTES_AVERAGED)),
    readFloats(pictures.nearby),
  ]);
  const total = (vote: (at: number) => number) => sumBy(range(0, votes.length, 4), (at) => vote(at) * votes[at + 3]!);
  const cover = meanBy(range(0, nearby.length, 4), (at) =>
    Number(nearby[at]! < SMOKE.solid && nearby[at + 1]! > SMOKE.veiled),
  );
  const smokiness = clamp((cover - SMOKE.cover[0]) / (SMOKE.cover[1] - SMOKE.cover[0]), 0, 1);
  return { translucency: smokiness - 1, vote: total((at) => votes[at]!), weight: total(() => 1) };
}

async function find({ params: values, shot, inspect }: AnalysisContext<typeof params>) {
  const given = values.color === null ? undefined : parseRgb(values.color);
  const count = Math.min(shot.frames, clamp(Math.round(shot.seconds / LOOKS.seconds), LOOKS.least, LOOKS.most));

  async function lookAt(frame: number, inspection: Inspection) {
    const small = await inspection.read(inspection.input);
    const color = given ?? findScreenColor([small]);
    if (!color) return undefined;
    const [noise, measures, border] = await Promise.all([
      measureNoise(inspection, color),
      measure(inspection, values, color),
      findBorder(inspection, color),
    ]);
    const behindSmoke = given ?? (measures.translucency > -0.5 && findScreenColor([small], true));
    return { frame, color: behindSmoke || color, isCard: isPlainCard(small), noise, border, ...measures };
  }

  const seen = [];
  for (const part of range(count)) {
    for (const frame of new Set(PLACES_IN_PART.map((share) => Math.floor(((part + share) * shot.frames) / count)))) {
      seen.push(await inspect(frame, (inspection) => lookAt(frame, inspection)));
      if (seen.at(-1)?.isCard === false) break;
    }
  }
  const found = seen.filter(isNotNil);
  const sightings = found.every(({ isCard }) => isCard) ? found : found.filter(({ isCard }) => !isCard);
  if (sightings.length === 0) return { hasNoScreen: true };

  const colorAt = (frame: number) => inspect(frame, async ({ input, read }) => findScreenColor([await read(input)]));
  const main = ofMainScreen(sightings);
  const meanVote = sumBy(main, ({ vote }) => vote) / (sumBy(main, ({ weight }) => weight) || 1);
  // One blurred frame is not smoke.
  const translucency = medianBy(main, (each) => each.translucency);
  const noise = meanBy(main, (each) => each.noise);
  const measured = [
    Math.tanh(LINEARITY_GAIN * meanVote),
    translucency,
    shot.frames > 1 || noise > GRAINY_STILL ? noise : 0,
  ];
  const border = range(4).map((side) => Math.min(...sightings.map((each) => each.border[side]!)));
  return {
    color: values.color ?? (await followScreen(sightings, colorAt, shot.timeOf)),
    hasNoScreen: false,
    measured: measured.map((value) => round(value, 3)),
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
