import { expect, test } from 'vitest';
import { Pace } from './pace';

function resolutionsUnder(costAt, pace = new Pace()) {
  return Array.from({ length: 100 }, () => {
    pace.record(costAt(pace.resolution), 33);
    return pace.resolution;
  });
}

test('the resolution falls until frames are in time, and returns when they are cheap again', () => {
  const pace = new Pace();
  expect(resolutionsUnder((resolution) => 120 * resolution ** 2, pace).at(-1)).toBe(0.5);
  expect(resolutionsUnder(() => 5, pace).at(-1)).toBe(1);
});

test('a draft is drawn at the power of two that is about as sharp as the view', () => {
  expect([1, 0.7, 0.55, 0.38, 0.3].map((shown) => new Pace().draftScale(shown))).toEqual([1, 1, 0.5, 0.5, 0.25]);
});

test('the picture stays sharp when a lower resolution saves nothing', () => {
  const resolutions = resolutionsUnder(() => 80);
  expect(resolutions.filter((resolution) => resolution === 1).length).toBeGreaterThan(85);
});
