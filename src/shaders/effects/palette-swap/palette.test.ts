import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRamp, listColors, mapRamp, parsePalette } from './palette';

const SEEDED = { seed: 11, numRuns: 100 };
const palette = fc
  .uniqueArray(fc.nat(0xffffff), { minLength: 1, maxLength: 20 })
  .map((all) => all.map((n) => `#${n.toString(16).padStart(6, '0')}`));
const bytesOf = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

test('a palette reads the same from GIMP, hex and picture form', async () => {
  await fc.assert(
    fc.property(palette, fc.constantFrom('\n', '\r\n', '\r'), (colors, end) => {
      const gimp = [
        'GIMP Palette',
        'Name: Mine',
        '# note',
        ...colors.map((color) => ` ${bytesOf(color).join('\t')} Untitled`),
      ];
      expect(parsePalette(gimp.join(end))).toEqual(colors);
      expect(parsePalette(colors.map((color) => color.slice(1).toUpperCase() + end).join(''))).toEqual(colors);
      expect(listColors({ data: [1, 2, 3, 0, ...colors.flatMap((color) => [...bytesOf(color), 255])] })).toEqual(
        colors,
      );
    }),
    SEEDED,
  );
});

test('a bad line is named', () => {
  expect(() => parsePalette('GIMP Palette\n0 0 0\n0 300 0')).toThrow('line 3');
  expect(() => parsePalette('ff0000\nred')).toThrow('line 2');
});

test('mapping a ramp makes no new colour', async () => {
  await fc.assert(
    fc.property(palette, palette, (from, onto) => {
      expect(mapRamp(from, onto).filter((color) => onto.includes(color))).toHaveLength(from.length);
    }),
    SEEDED,
  );
});

test('a ramp holds the shades of one hue, and maps by brightness', () => {
  const ramp = findRamp(['#ff6666', '#101010', '#2244cc', '#661111', '#cc2222'], '#cc2222');
  expect(ramp).toEqual(['#661111', '#cc2222', '#ff6666']);
  expect(mapRamp(ramp, ['#8888ff', '#000044', '#2222bb'])).toEqual(['#000044', '#2222bb', '#8888ff']);
});
