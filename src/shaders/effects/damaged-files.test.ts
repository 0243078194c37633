import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HEX_COLOR } from '@/shared/color';
import { mutationsOf, SEEDED } from '@/testing/mutations';
import { parseCube } from './lut/cube';
import { parsePalette } from './palette-swap/palette';

const corners = [...Array(8).keys()].map((index) => `${index & 1} ${(index >> 1) & 1} ${index >> 2}.0`);
const CUBE = [
  'TITLE "Look"',
  'LUT_1D_SIZE 2',
  'LUT_3D_SIZE 2',
  'LUT_1D_INPUT_RANGE 0 2',
  '0 0 0',
  '1 1 1',
  ...corners,
].join('\n');

function expectWholeTables({ shaper, cube }) {
  expect(shaper ?? cube).toBeDefined();
  if (shaper) expect(shaper.entries).toHaveLength(4 * shaper.size);
  if (cube) expect(cube.entries).toHaveLength(4 * cube.size ** 3);
  for (const table of [shaper, cube].filter(Boolean)) expect(table.entries.every(Number.isFinite)).toBe(true);
}

function expectColors(colors) {
  expect(colors).not.toHaveLength(0);
  for (const color of colors) expect(color).toMatch(HEX_COLOR);
}

test.each([
  ['.cube', CUBE, parseCube, expectWholeTables],
  ['.gpl', 'GIMP Palette\nName: Dusk\nColumns: 2\n#\n255   0  16\tRed\n  0 128 255\tSky\n', parsePalette, expectColors],
  ['.hex', 'ff0010\r\n0080FF\r\n', parsePalette, expectColors],
])('a damaged %s file is read whole, or gets a plain message', async (_kind, sample, parse, expectSound) => {
  expectSound(parse(sample));
  const property = fc.property(mutationsOf(sample), (text) => {
    let result;
    try {
      result = parse(text);
    } catch (error) {
      return void expect(error.message).toMatch(/^line \d+: .*\.$|no colours/s);
    }
    expectSound(result);
  });
  await fc.assert(property, SEEDED);
});

test('a LUT past the limit is refused from its header', () => {
  expect(() => parseCube('LUT_3D_SIZE 257\n')).toThrow(/line 1: .*2 to 256/);
});
