import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hsvToRgb } from '@/shared/color';
import { excluding, hueOffset, including, rangeAround } from './color-range';

const holds = (range, [hue, saturation, value]) =>
  Math.abs(hueOffset(hue, range.hueCenter)) <= range.hueWidth / 2 &&
  saturation >= range.saturationMin &&
  saturation <= range.saturationMax &&
  value >= range.valueMin &&
  value <= range.valueMax;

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

test('an added colour is inside the range, and a subtracted one outside', () => {
  const share = fc.integer({ min: 10, max: 95 }).map((percent) => percent / 100);
  const hsv = fc.tuple(fc.nat(359), share, share);
  const property = fc.property(hsv, hsv, (first, second) => {
    const both = including(rangeAround([hsvToRgb(first)]), [hsvToRgb(second)]);
    expect([holds(both, first), holds(both, second)]).toEqual([true, true]);
    expect(holds(excluding(both, [hsvToRgb(second)]), second)).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});
