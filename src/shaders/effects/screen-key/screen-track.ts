// The screen's colour over a shot's length: one colour, or keys that follow its cuts and changes of light.
import { maxBy } from 'es-toolkit';
import type { Animated } from '@/shared/animation';
import { formatColor, hueGap, rgbToHsv, type HexColor, type Rgb } from '@/shared/color';
import { medianColor } from '../../analysis/samples';

export interface Sighting {
  /** The index of a frame of the shot. */
  readonly frame: number;
  readonly color: Rgb;
}

/** The key itself copes with differences up to these, in degrees and as a ratio. */
const ONE_SCREEN = { hue: 12, value: 1.3 };
/** Each costs a seek. */
const MOST_LOOKS = 32;

function isOneScreen(first: Rgb, second: Rgb): boolean {
  const [[hue, , value], [otherHue, , otherValue]] = [rgbToHsv(first), rgbToHsv(second)];
  return (
    hueGap(hue, otherHue) <= ONE_SCREEN.hue && Math.max(value / otherValue, otherValue / value) <= ONE_SCREEN.value
  );
}

/** Those that show the screen that is seen most often. */
export const ofMainScreen = <T extends Sighting>(sightings: readonly T[]): T[] =>
  maxBy(
    sightings.map(({ color }) => sightings.filter((other) => isOneScreen(color, other.color))),
    (alike) => alike.length,
  ) ?? [];

/** Halves each span whose ends differ, down to a single frame at a cut. */
export async function followScreen(
  sightings: readonly Sighting[],
  colorAt: (frame: number) => Promise<Rgb | undefined>,
  timeOf: (frame: number) => number,
): Promise<Animated<HexColor>> {
  const main = ofMainScreen(sightings);
  if (main.length === sightings.length) return formatColor(medianColor(main.map(({ color }) => color)));
  let looks = 0;

  async function between(from: Sighting, to: Sighting): Promise<Sighting[]> {
    if (isOneScreen(from.color, to.color) || to.frame - from.frame < 2 || looks++ >= MOST_LOOKS) return [];
    const frame = Math.floor((from.frame + to.frame) / 2);
    // Frames with no screen go with the one before them.
    const middle = { frame, color: (await colorAt(frame)) ?? from.color };
    return [...(await between(from, middle)), middle, ...(await between(middle, to))];
  }

  const all = sightings.slice(0, 1);
  for (const next of sightings.slice(1)) all.push(...(await between(all.at(-1)!, next)), next);
  return { keys: all.map(({ frame, color }) => ({ time: timeOf(frame), value: formatColor(color) })) };
}
