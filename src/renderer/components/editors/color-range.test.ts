import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hsvToRgb } from '@/shared/color';
import { excluding, hueOffset, including, rangeAround } from './color-range';

/** With a softness, anywhere in the soft edge counts too. */
const holds = (range, [hue, saturation, value], softness = 0) =>
  Math.abs(hueOffset(hue, range.hueCenter)) <= range.hueWidth / 2 + 60 * softness &&
  saturation >= range.saturationMin - softness / 2 &&
  saturation <= range.saturationMax + softness / 2 &&
  value >= range.valueMin - softness / 2 &&
  value <= range.valueMax + softness / 2;

test('a range of reds crosses 0 degrees, and greys do not widen it', () => {
  const range = rangeAround(
    [
      [350, 0.8, 0.8],
      [10, 0.8, 0.8],
      [180, 0.01, 0.5],
    ].map(hsvToRgb),
  );
  expect(range).toMatchObject({ hueCenter: 0, hueWidth: 36 });
  expect(rangeAround([[0.5, 0.5, 0.5]])).toBeUndefined();
});

test('an added colour is inside the range, and a subtracted one outside', async () => {
  const share = fc.integer({ min: 10, max: 95 }).map((percent) => percent / 100);
  const hsv = fc.tuple(fc.nat(359), share, share);
  const property = fc.property(hsv, hsv, fc.constantFrom(0, 0.2), (first, second, softness) => {
    const both = including(rangeAround([hsvToRgb(first)]), [hsvToRgb(second)]);
    expect([holds(both, first), holds(both, second)]).toEqual([true, true]);
    expect(holds(excluding(both, [hsvToRgb(second)], softness), second, softness)).toBe(false);
  });
  await fc.assert(property, { seed: 1 });
});
