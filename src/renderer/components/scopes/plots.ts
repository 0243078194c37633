// Each scope counts the picture's pixels into a grid, and shows the counts as light.
import type { Pixels } from '@/shaders/core/effect';
import { lumaOf, type Rgb } from '@/shared/color';
import type { Point } from '@/shared/geometry';

export const LEVELS = 256;
const CHANNEL_TINTS: Rgb[] = [
  [1, 0.25, 0.22],
  [0.3, 1, 0.4],
  [0.3, 0.5, 1],
];
const TRACE_TINT: Rgb = [0.7, 1, 0.75];

/** BT.709 colour differences, from 0 to 1 across the vectorscope, with red towards the top. */
export function chromaOf(red: number, green: number, blue: number): Point {
  const luma = lumaOf(red, green, blue);
  return [0.5 + (0.9 * (blue - luma)) / 1.8556, 0.5 - (0.9 * (red - luma)) / 1.5748];
}

/** Visits every pixel that is more solid than clear, with its bytes and its place from 0 to 1 across the picture. */
function forEachSolid(
  { data, width }: Pixels,
  visit: (red: number, green: number, blue: number, across: number) => void,
) {
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3]! >= 128) visit(data[at]!, data[at + 1]!, data[at + 2]!, ((at / 4) % width) / width);
  }
}

/** How many pixels have each level, for red, green and blue. */
export function histogramsOf(pixels: Pixels): Uint32Array[] {
  const counts = CHANNEL_TINTS.map(() => new Uint32Array(LEVELS));
  forEachSolid(pixels, (...channels) => counts.forEach((levels, channel) => levels[channels[channel]!]!++));
  return counts;
}

/** Straight RGBA bytes, `width` by `LEVELS`. */
function plot(width: number, gain: number, trace: (mark: (x: number, y: number, tint: Rgb) => void) => void): Pixels {
  const light = new Float32Array(width * LEVELS * 3);
  trace((x, y, tint) => {
    const at = (Math.min(LEVELS - 1, Math.floor(y)) * width + Math.min(width - 1, Math.floor(x * width))) * 3;
    for (let channel = 0; channel < 3; channel++) light[at + channel]! += tint[channel]!;
  });
  const data = new Uint8Array(width * LEVELS * 4).fill(255);
  light.forEach((count, at) => (data[at + Math.floor(at / 3)] = 255 * Math.min(1, Math.sqrt(count * gain))));
  return { width, height: LEVELS, data };
}

export const waveformOf = (pixels: Pixels): Pixels =>
  plot(pixels.width, 20 / pixels.height, (mark) =>
    forEachSolid(pixels, (red, green, blue, across) => mark(across, 255.5 - lumaOf(red, green, blue), TRACE_TINT)),
  );

export const paradeOf = (pixels: Pixels): Pixels =>
  plot(pixels.width, 10 / pixels.height, (mark) =>
    forEachSolid(pixels, (...values) =>
      CHANNEL_TINTS.forEach((tint, channel) => mark((channel + values[3]) / 3, 255 - values[channel]!, tint)),
    ),
  );

export const vectorsOf = (pixels: Pixels): Pixels =>
  plot(LEVELS, 3000 / (pixels.width * pixels.height), (mark) =>
    forEachSolid(pixels, (red, green, blue) => {
      const [x, y] = chromaOf(red / 255, green / 255, blue / 255);
      mark(x, y * LEVELS, TRACE_TINT);
    }),
  );
