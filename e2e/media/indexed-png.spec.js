import { mkdirSync } from 'node:fs';
import { range } from 'es-toolkit';
import { attempt, expect, keystack, test } from '../support/command.js';
import { ffmpeg, readPixels } from '../support/ffmpeg.js';
import { readIndexed, writeIndexed } from '../support/indexed-png.js';
import { writeChart } from './chart.js';

const SIZE = { width: 7, height: 3 };
const RED = [200, 40, 40, 255];
/** With a twin, a clear entry that is not first, a faint one, and one that no pixel uses. */
const PALETTE = [RED, [0, 0, 255, 255], [255, 0, 255, 0], RED, [10, 200, 30, 128], [1, 2, 3, 255]];
const SWAP = ['-e', 'palette-swap:from=#c82828,to=#112233'];
const SWAPPED = PALETTE.map((color) => (color === RED ? [0x11, 0x22, 0x33, 255] : color));
const indicesFrom = (first) => range(21).map((pixel) => (first + 3 * pixel) % 5);

test('a palette swap keeps the indices and the order of the palette, in every frame', async ({ at }) => {
  mkdirSync(at('walk'));
  for (const frame of [0, 1]) writeIndexed(at(`walk/${frame}.png`), SIZE, indicesFrom(frame), PALETTE);
  const { stderr } = await keystack(['apply', at('walk'), ...SWAP, '--indexed', '-o', at('{frame}.png')]);
  expect(stderr).not.toContain('palette');
  for (const frame of [0, 1]) {
    const { indices, palette } = readIndexed(at(`000${frame}.png`));
    expect([indices, palette.slice(0, PALETTE.length)]).toEqual([indicesFrom(frame), SWAPPED]);
  }
});

test('a picture of few colours gets an exact palette, and a source whose indices are lost is named', async ({ at }) => {
  const chart = writeChart(at('chart.png'), '', { hasAlpha: true });
  await keystack(['apply', chart, '--indexed', '-o', at('few.png')]);
  expect(readPixels(at('few.png')).data.equals(readPixels(chart).data)).toBe(true);
  expect(readIndexed(at('few.png')).palette[0][3]).toBe(0);

  const sprite = writeIndexed(at('sprite.png'), SIZE, indicesFrom(0), PALETTE);
  const { stderr } = await keystack(['apply', sprite, '-e', 'blur', '--indexed', '-o', at('soft.png')]);
  expect(stderr).toMatch(/sprite\.png: .* the palette is a new one/);
});

test('257 colours are refused, and so is a format with no palette', async ({ at }) => {
  const colors = Buffer.from(range(257).flatMap((index) => [index & 255, index >> 8, 0]));
  ffmpeg([...'-f rawvideo -pix_fmt rgb24 -s 257x1 -i -'.split(' '), at('many.png')], colors);
  const refusal = await attempt(['apply', at('many.png'), '--indexed', '-o', at('out.png')]);
  expect(refusal).toMatchObject({ status: 1, stderr: expect.stringMatching(/many\.png: .*more than 256 colours/) });
  expect((await attempt(['apply', at('many.png'), '--indexed', '-o', at('out.jpg')])).status).toBe(2);
});
