// Palettes: finding them in pictures, reading them from files, and pairing their ramps.
import { uniq } from 'es-toolkit';
import { formatColor, hueGap, lumaOf, parseRgb, readTypedColor, rgbToHsv, type HexColor } from '@/shared/color';
import type { Pixels } from '../../core/effect';

export const MOST_COLORS = 256;
/** Artists shift hue along a ramp by up to about this many degrees from its middle. */
const RAMP_HUE_REACH = 22;
const GREY_BELOW = 0.15;

/** The visible colours in the order that they first appear. Of too many, the commonest are kept. */
export function listColors({ data }: Pick<Pixels, 'data'>, most = MOST_COLORS): HexColor[] {
  const counts = new Map<number, number>();
  for (let at = 0; at < data.length; at += 4) {
    const color = (data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!;
    if (data[at + 3]! > 0) counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  const kept = counts.size > most ? [...counts].sort((a, b) => b[1] - a[1]).slice(0, most) : [...counts];
  return kept.map(([color]) => `#${color.toString(16).padStart(6, '0')}`);
}

const brightnessOf = (color: HexColor) => lumaOf(...parseRgb(color));
const darkestFirst = (colors: readonly HexColor[]) => colors.toSorted((a, b) => brightnessOf(a) - brightnessOf(b));

/** The shades of a palette that belong with one colour, darkest first. */
export function findRamp(palette: readonly HexColor[], member: HexColor): HexColor[] {
  const [hue, saturation] = rgbToHsv(parseRgb(member));
  return darkestFirst(
    palette.filter((color) => {
      const [ownHue, ownSaturation] = rgbToHsv(parseRgb(color));
      if (saturation < GREY_BELOW || ownSaturation < GREY_BELOW)
        return Math.max(saturation, ownSaturation) < GREY_BELOW;
      return hueGap(hue, ownHue) <= RAMP_HUE_REACH;
    }),
  );
}

/** For each colour of a ramp, the one of another ramp at the same rank in brightness. No new colour is made. */
export function mapRamp(from: readonly HexColor[], onto: readonly HexColor[]): HexColor[] {
  const [ranked, targets] = [darkestFirst(from), darkestFirst(onto)];
  const shareOf = (color: HexColor) => (from.length > 1 ? ranked.indexOf(color) / (from.length - 1) : 0.5);
  return from.map((color) => targets[Math.round(shareOf(color) * (targets.length - 1))] ?? color);
}

function readGimpColor(line: string): HexColor | undefined {
  const channels = /^(\d+)\s+(\d+)\s+(\d+)(?:\s|$)/.exec(line)?.slice(1).map(Number);
  return channels?.every((channel) => channel <= 255)
    ? formatColor(channels.map((channel) => channel / 255))
    : undefined;
}

/** Reads a GIMP palette, or a list with one hex colour on each line. A fault's message names its line. */
export function parsePalette(text: string): HexColor[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const isGimp = /^GIMP Palette/i.test(lines.find(Boolean) ?? '');
  const skipped = isGimp ? /^$|^#|^GIMP Palette|^\w+:/i : /^$|^;|^\/\/|^#\s/;
  const colors = lines.flatMap((line, index) => {
    if (skipped.test(line)) return [];
    const color = isGimp ? readGimpColor(line) : readTypedColor(line);
    if (color?.length === '#rrggbb'.length) return color;
    throw new Error(
      `line ${index + 1}: expected ${isGimp ? 'three numbers from 0 to 255' : 'a colour such as 2fa84a'}.`,
    );
  });
  if (colors.length === 0) throw new Error('the file holds no colours.');
  return uniq(colors);
}
