import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeTiming, fileOnFrame, timeSequence } from './sequence-timing';
import { findSequences } from './sequences';

const runsIn = (...paths: string[]) => findSequences(paths).map((sequence) => sequence.paths);

test('frames play in the order of their numbers, padded or not', () => {
  expect(runsIn('/a/f10.png', '/a/f9.png', '/a/f11.PNG')).toEqual([['/a/f9.png', '/a/f10.png', '/a/f11.PNG']]);
});

test('the frame number need not be the last number in the name', () => {
  expect(runsIn('s3_0002_v2.exr', 's3_0001_v2.exr')).toEqual([['s3_0001_v2.exr', 's3_0002_v2.exr']]);
});

test('other names, folders and formats make separate runs, longest first', () => {
  expect(runsIn('/a/x1.png', '/a/x2.png', '/b/x1.png', '/b/x2.png', '/b/x3.png', '/a/x3.jpg', '/a/y4.png')).toEqual([
    ['/b/x1.png', '/b/x2.png', '/b/x3.png'],
    ['/a/x1.png', '/a/x2.png'],
  ]);
});

test('videos, hidden files and single pictures are not sequences', () => {
  expect(runsIn('c1.mp4', 'c2.mp4', '._f1.png', '._f2.png', 'poster1.png')).toEqual([]);
});

test('two versions of a shot in one folder are two runs', () => {
  expect(runsIn('s_1_v1.exr', 's_1_v2.exr', 's_2_v1.exr', 's_2_v2.exr')).toEqual([
    ['s_1_v1.exr', 's_2_v1.exr'],
    ['s_1_v2.exr', 's_2_v2.exr'],
  ]);
});

const named = (numbers: number[]) => numbers.map((number) => `/a/s3_${number}_v2.png`);

test('each file shows on the frame of its number, and the gaps are all the numbers that are left', async () => {
  const later = fc.subarray([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
  const property = fc.asyncProperty(fc.nat(2000), later, async (first, others) => {
    const offsets = [0, 1, ...others];
    const timing = timeSequence(named(offsets.map((offset) => first + offset)));
    expect(timing.length).toBe(offsets.at(-1)! + 1);
    for (let frame = 0; frame < timing.length; frame++) {
      expect(fileOnFrame(timing, frame)).toBe(offsets.findLastIndex((offset) => offset <= frame));
      const isInGap = timing.gaps.some(([from, to]) => from <= first + frame && first + frame <= to);
      expect(isInGap).toBe(!offsets.includes(frame));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  [[10, 20, 30], undefined, 3, /^$/],
  [[1, 2, 4, 8], undefined, 8, /^frames 3 and 5 to 7 are missing/],
  [[1, 2, 3, 4, 6], [3, 5], 3, /^frame 5 is missing/],
  [[12, 4410, 20_240_101], undefined, 3, /one after another/],
] as const)('the files %j within %j last %i frames', (numbers, range, length, words) => {
  const timing = timeSequence(named([...numbers]), range);
  expect(timing.length).toBe(length);
  expect(describeTiming(timing).join()).toMatch(words);
});
