// The test picture: a row of colours over a row of eight blocks that count the frame in binary.
import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ffmpeg } from '../support/ffmpeg.js';

export const CHART = { width: 256, height: 128 };
const COLUMNS = 8;

const COLOURS = [
  [200, 40, 40, 255],
  [40, 180, 60, 255],
  [40, 60, 200, 255],
  [224, 172, 140, 255],
  [16, 16, 16, 255],
  [235, 235, 235, 255],
  [240, 200, 40, 128],
  [0, 0, 0, 0],
];

const coloursOf = (hasAlpha) => COLOURS.map((colour) => (hasAlpha ? colour : colour.with(3, 255)));

export function chartFrame(number = 0, hasAlpha = false) {
  const bit = (column) => ((number >> column) & 1 ? [255, 255, 255, 255] : [0, 0, 0, 255]);
  const row = (colours) =>
    Buffer.from(
      colours.flatMap((colour) =>
        Array(CHART.width / COLUMNS)
          .fill(colour)
          .flat(),
      ),
    );
  const rows = [row(coloursOf(hasAlpha)), row(COLOURS.map((_, column) => bit(column)))];
  return Buffer.concat(rows.flatMap((bytes) => Array(CHART.height / 2).fill(bytes)));
}

/** Encodes the chart with FFmpeg. `options` is a line of its output options. */
export function writeChart(path, options = '', { frames = 1, rate = 25, hasAlpha = false, before = '' } = {}) {
  const input = Buffer.concat(Array.from({ length: frames }, (_, number) => chartFrame(number, hasAlpha)));
  const raw = `-f rawvideo -pix_fmt rgba -s ${CHART.width}x${CHART.height} -r ${rate} -i - ${before}`;
  ffmpeg([...`${raw} ${options}`.split(' ').filter(Boolean), `file:${path}`], input);
  return path;
}

export function writeBytes(path, ...parts) {
  writeFileSync(path, Buffer.concat(parts.map((part) => Buffer.from(part))));
  return path;
}

const cellOf = (picture, column, row, frame) =>
  picture.at(
    Math.floor(((column + 0.5) / COLUMNS) * picture.width),
    Math.floor((row + 0.5) * 0.5 * picture.height),
    frame,
  );

export const frameNumberOf = (picture, frame) =>
  COLOURS.reduce((number, _, column) => number + (cellOf(picture, column, 1, frame)[1] > 127 ? 2 ** column : 0), 0);

/** `change` says what the file's tags should do to each colour. */
export function expectChart(picture, label, { tolerance = 0, hasAlpha = false, change = (colour) => colour } = {}) {
  const errors = coloursOf(hasAlpha).flatMap((colour, column) => {
    const [got, wanted] = [cellOf(picture, column, 0), change(colour)];
    return (wanted[3] === 0 ? [3] : [0, 1, 2, 3]).map((channel) => Math.abs(got[channel] - wanted[channel]));
  });
  expect.soft(Math.max(...errors), label).toBeLessThanOrEqual(tolerance);
}
