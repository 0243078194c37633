import { expect, test } from '../support/command.js';
import { pictureOf } from '../support/ffmpeg.js';
import { worstPixel } from './pictures.js';

const black = () => [0, 0, 0, 1];

test('a comparison of pictures fails on NaN, on no pixels, and outside the picture', () => {
  const brokenAtFirst = (x) => [x === 0 ? NaN : 0, 0, 0, 1];
  expect(worstPixel(black, brokenAtFirst, 2, 1).error).toBe(Infinity);
  expect(() => worstPixel(black, () => undefined, 2, 1)).toThrow('No pixel');
  expect(() => pictureOf({ width: 1, height: 2 }, Buffer.alloc(8)).at(1, 0)).toThrow('outside');
});
