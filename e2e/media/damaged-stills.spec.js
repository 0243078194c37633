import { mkdirSync, readFileSync } from 'node:fs';
import { attempt, expect, keystack, readPng, test } from '../support/command.js';
import { CHART, writeBytes, writeChart } from './chart.js';

const KINDS = {
  exr: ['-compression zip16', (bytes) => bytes.with(-20, bytes.at(-20) ^ 2)],
  tif: ['-compression_algo packbits', (bytes) => bytes.fill(0xff, 100, 140)],
  jpg: ['-q:v 2', (bytes) => bytes.subarray(0, bytes.length * 0.7)],
};

for (const [extension, [options, harm]] of Object.entries(KINDS)) {
  test(`a damaged ${extension} keeps its whole rows, and the others are named`, async ({ at }) => {
    const whole = writeChart(at(`whole.${extension}`), `-vf noise=alls=9 ${options}`);
    const broken = writeBytes(at(`broken.${extension}`), harm(readFileSync(whole)));
    const { stderr } = await keystack(['apply', whole, broken, '-o', at('{name}.png')]);
    expect(stderr).not.toContain('whole.');
    const [first, last] = /broken\.\w+: the picture is damaged in rows (\d+) to (\d+)/
      .exec(stderr)
      .slice(1)
      .map(Number);
    expect(last - first).toBeLessThan(CHART.height / 2);
    const [got, wanted] = [readPng(at('broken.png')), readPng(at('whole.png'))];
    const rowOf = ({ data }, y) => data.subarray((y - 1) * CHART.width * 4, y * CHART.width * 4);
    // A JPEG's chroma is interpolated from the next row.
    for (let y = 1; y <= CHART.height; y++)
      if (y < first - 1 || y > last) expect(rowOf(got, y).equals(rowOf(wanted, y)), `row ${y}`).toBe(true);
    expect(rowOf(got, last).equals(rowOf(wanted, last))).toBe(false);
  });
}

test('a damaged frame stops the export of its sequence', async ({ at }) => {
  mkdirSync(at('shot'));
  const [options, harm] = KINDS.exr;
  writeBytes(at('shot/2.exr'), harm(readFileSync(writeChart(at('shot/1.exr'), options))));
  const { status, stderr } = await attempt(['apply', at('shot'), '-o', at('{frame}.png')]);
  expect(stderr).toContain('2.exr: the picture is damaged in rows 113 to 128.');
  expect(status).toBe(1);
});
