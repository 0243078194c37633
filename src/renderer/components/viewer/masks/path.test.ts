import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anchorsOf, splitPath } from './path';

/** Bernstein's form, where the source uses de Casteljau's. */
function pointAt(path, segment, t) {
  const anchors = anchorsOf(path);
  const [from, to] = [anchors[segment], anchors[(segment + 1) % anchors.length]];
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  const controls = (axis) => [
    from.at[axis],
    from.at[axis] + from.after[axis],
    to.at[axis] + to.before[axis],
    to.at[axis],
  ];
  return [0, 1].map((axis) => controls(axis).reduce((sum, value, index) => sum + value * weights[index], 0));
}

test('adding a point leaves a curve where it was', async () => {
  const paths = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 18, maxLength: 18 });
  const property = fc.property(paths, fc.nat(2), fc.constantFrom(0.25, 0.5, 0.9), (path, segment, amount) => {
    const split = splitPath(path, { segment, amount });
    const near = (t) => pointAt(path, segment, t).map((value) => expect.closeTo(value, 1));
    expect(pointAt(split, segment, 0.5)).toEqual(near(amount / 2));
    expect(pointAt(split, segment + 1, 0.5)).toEqual(near((1 + amount) / 2));
  });
  await fc.assert(property, { seed: 1 });
});
