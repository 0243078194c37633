import { expect, test } from 'vitest';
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
