import { expect, test } from 'vitest';
import { decodeTiff } from '.';

/** A little-endian, uncompressed TIFF of one row. */
function tiffOf(width, fields, bytes) {
  const tags = Object.entries({ 256: width, 257: 1, 259: 1, 273: 8, 278: 1, 279: bytes.length, ...fields });
  const entries = tags.flatMap(([tag, value]) => [Number(tag), 3, 1, 0, value, 0]);
  const words = (...values) => new Uint8Array(Uint16Array.from(values).buffer);
  return Uint8Array.of(...words(0x4949, 42, 8 + bytes.length, 0), ...bytes, ...words(tags.length, ...entries, 0, 0));
}

test('floating-point samples are read through their predictor, as linear light', () => {
  // 0.5 is 3f000000 and 1 is 3f800000. The row is split by byte, and each byte is the step from the last.
  const steps = [0x3f, 0, 0xc1, 0x80, 0x80, 0, 0, 0];
  const { data } = decodeTiff(tiffOf(2, { 258: 32, 262: 1, 277: 1, 317: 3, 339: 3 }, steps)).pixels;
  expect(data[0]).toBeCloseTo(1.055 * 0.5 ** (1 / 2.4) - 0.055, 3);
  expect(data[4]).toBeCloseTo(1, 3);
});

test('16-bit inks subtract from white', () => {
  const inks = new Uint8Array(Uint16Array.of(65_535, 0, 32_768, 13_107).buffer);
  expect([...decodeTiff(tiffOf(1, { 258: 16, 262: 5, 277: 4 }, inks)).pixels.data]).toEqual([
    0, 52_428, 26_214, 65_535,
  ]);
});

test('a kind that would be misread is refused, with what to save instead', () => {
  expect(() => decodeTiff(tiffOf(2, { 258: 8, 262: 6, 277: 3 }, Array(6).fill(0)))).toThrow(
    /not supported. Save it as/,
  );
});
