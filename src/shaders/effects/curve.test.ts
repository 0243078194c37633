import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCurve } from './curve';

const share = fc.nat(99).map((n) => n / 100);
const points = fc.uniqueArray(fc.tuple(share, share), { minLength: 2, maxLength: 8, selector: ([x]) => x });

test('a curve passes through its points, and stays between each two', async () => {
  await fc.assert(
    fc.property(points, share, fc.boolean(), (given, part, wraps) => {
      const curve = createCurve(given.flat(), wraps);
      const sorted = given.toSorted((a, b) => a[0] - b[0]);
      for (const [index, [x, y]] of sorted.entries()) {
        expect(curve(x)).toBeCloseTo(y, 9);
        const [nextX, nextY] = sorted[index + 1] ?? [x, y];
        expect(Math.abs(curve(x + part * (nextX - x)) - (y + nextY) / 2)).toBeLessThanOrEqual(
          Math.abs(nextY - y) / 2 + 1e-9,
        );
      }
      if (wraps) expect(curve(0)).toBeCloseTo(curve(1), 9);
    }),
    { seed: 3 },
  );
});
