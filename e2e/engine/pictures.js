// Small pictures from formulas, rendered many at a time. Colours are straight RGBA from 0 to 1.
import { writeFileSync } from 'node:fs';
import { clamp } from 'es-toolkit';
import { encode } from 'fast-png';
import { expect, keystack, readPng, writeProject } from '../support/command.js';

export const SIDE = 64;
const toByte = (value) => Math.round(clamp(value, 0, 1) * 255);

/** Writes the picture, and gives its colours as they were stored. */
export function writePicture(path, colorAt, width = SIDE, height = width) {
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) data.set(colorAt(x, y).map(toByte), 4 * (y * width + x));
  writeFileSync(path, encode({ width, height, data }));
  return (x, y) => {
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    return isInside
      ? [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))].map((byte) => byte / 255)
      : [0, 0, 0, 0];
  };
}

/** Colours from all over the cube, with a row of greys and some rows that are partly clear. */
export const chart = (x, y) =>
  y === 0
    ? [x / 63, x / 63, x / 63, 1]
    : [(x % 16) / 15, (y % 16) / 15, ((x >> 4) + 4 * (y >> 4)) / 15, y % 9 === 4 ? 0.6 : 1];

export async function render(at, name, project, options = []) {
  await keystack(['render', writeProject(at(`${name}.keystack`), project), '-o', at(`${name}.png`), ...options]);
  const picture = readPng(at(`${name}.png`));
  return (x, y) => picture.at(x, y).map((byte) => byte / 255);
}

/** Renders each list of layers on a square canvas of its own, all in one run. */
export async function renderEach(at, layerLists) {
  const side = SIDE;
  const margin = ((layerLists.length - 1) * side) / 2;
  const layers = layerLists.map((members, index) => ({
    source: { type: 'group', layers: members },
    crop: { left: margin, right: margin },
    transform: { position: [index * side - margin, 0] },
  }));
  const whole = await render(at, 'each', { width: side * layerLists.length, height: side, layers });
  return layerLists.map((_, index) => (x, y) => whole(index * side + x, y));
}

export const premultiplied = ([red, green, blue, alpha]) => [red * alpha, green * alpha, blue * alpha, alpha];
export const straight = ([red, green, blue, alpha]) =>
  alpha === 0 ? [0, 0, 0, 0] : [red / alpha, green / alpha, blue / alpha, alpha];
export const mix = (from, to, share) => from.map((value, index) => value + (to[index] - value) * share);
export const over = (below, above) =>
  straight(premultiplied(above).map((value, index) => value + premultiplied(below)[index] * (1 - above[3])));
export const luma = ([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

export function smoothstep(from, to, x) {
  const t = clamp((x - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/** Compares premultiplied colour, in 8-bit levels. Where `expected` gives nothing, any colour will do. */
export function worstPixel(actual, expected, width, height) {
  let worst;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const wanted = expected(x, y)?.map((value) => clamp(value, 0, 1));
      if (!wanted) continue;
      const got = premultiplied(actual(x, y));
      const gap = 255 * Math.max(...premultiplied(wanted).map((value, index) => Math.abs(value - got[index])));
      // A missing pixel or a broken formula gives NaN, which loses every comparison.
      const error = Number.isNaN(gap) ? Infinity : gap;
      if (!worst || error > worst.error) worst = { error, x, y, wanted, got: actual(x, y) };
    }
  }
  if (!worst) throw new Error('No pixel was compared.');
  return worst;
}

export function expectPicture(name, actual, expected, levels = 1.1, width = SIDE, height = width) {
  const worst = worstPixel(actual, expected, width, height);
  expect.soft(worst.error, `${name}: ${JSON.stringify(worst)}`).toBeLessThanOrEqual(levels);
}
