import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { writePsdUint8Array } from 'ag-psd';
import { attempt, range } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { byteMutationsOf, SEEDED } from '@/testing/mutations';
import { swappedProfile } from '../../../../e2e/media/containers.js';
import { ffmpeg } from '../../../../e2e/support/ffmpeg.js';
import { decodeExr } from './exr';
import { readIccProfile } from './icc';
import { findJpegDamage } from './jpeg/damage';
import { readPngFacts } from './png-chunks';
import { decodePsd } from './psd';
import { pictureFormatOf } from './signatures';
import { decodeTiff } from './tiff';

const [WIDTH, HEIGHT] = [40, 72];
const sample = (name) => Uint8Array.from(readFileSync(`${import.meta.dirname}/samples/${name}`));
const made = (options) =>
  Uint8Array.from(
    ffmpeg(`-f lavfi -i testsrc2=s=${WIDTH}x${HEIGHT} -frames:v 1 ${options} -f image2pipe -`.split(' ')),
  );
const madeTiff = (packing) => made(`-c:v tiff -pix_fmt rgba -compression_algo ${packing}`);
const flipped = (bytes, at, bit = 4) => bytes.with(Math.floor(at), bytes[Math.floor(at)] ^ bit);
const rowOf = ({ pixels }, y) => pixels.data.subarray(y * WIDTH * 4, (y + 1) * WIDTH * 4);

const EXRS = ['piz.exr', 'dwa.exr', 'pxr24.exr', 'tiled.exr', 'bottom-up.exr'];

test.each(EXRS)('%s comes in whole, with its light', (name) => {
  const { pixels, damage } = decodeExr(sample(name));
  const light = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const errors = range(WIDTH * HEIGHT).flatMap((pixel) =>
    [(pixel % WIDTH) / 64, Math.floor(pixel / WIDTH) / 128, 0.25, 1].map((wanted, channel) =>
      Math.abs(light(pixels.data[4 * pixel + channel]) - wanted),
    ),
  );
  expect(damage).toBeUndefined();
  expect(Math.max(...errors)).toBeLessThan(name === 'dwa.exr' ? 0.02 : 0.001);
});

/** The rows that are named have clear pixels, and all others are as they were. */
function expectRestKept(damaged, whole) {
  const [first, last] = /rows? (\d+)(?: to (\d+))?\.$/.exec(damaged.damage).slice(1).filter(Boolean).map(Number);
  const changed = range(HEIGHT).filter((y) => rowOf(damaged, y).join() !== rowOf(whole, y).join());
  expect(changed).toEqual(range(first - 1, last ?? first));
  expect(changed.length).toBeLessThan(HEIGHT);
  expect(damaged.pixels.data.every((value, at) => value === 0 || value === whole.pixels.data[at])).toBe(true);
}

test.each(EXRS)('%s keeps what is whole around a hole', (name) => {
  const bytes = sample(name);
  const holed = bytes.slice().fill(0xff, bytes.length - 24, bytes.length - 8);
  expectRestKept(decodeExr(holed), decodeExr(bytes));
});

test.each(['none', 'rle', 'zip1', 'zip16'])('an EXR packed as %s keeps the rows before a cut', (packing) => {
  const bytes = made(`-c:v exr -compression ${packing}`);
  expectRestKept(decodeExr(bytes.subarray(0, bytes.length * 0.7)), decodeExr(bytes));
});

test.each([
  ['an EXR', decodeExr, sample('bottom-up.exr'), 0.3, 1],
  ['a TIFF', decodeTiff, sample('strips.tif'), 0.01, 0.9],
])('no flipped bit in the zipped pixels of %s passes for whole', (_, decode, bytes, from, to) => {
  const whole = decode(bytes).pixels.data.join();
  for (let at = from * bytes.length; at < to * bytes.length; at += bytes.length / 150) {
    const [, got] = attempt(() => decode(flipped(bytes, at)));
    if (got && !got.damage) expect(got.pixels.data.join() === whole, `byte ${at}`).toBe(true);
  }
});

test.each(['deflate', 'lzw', 'packbits'])('a TIFF packed with %s keeps its whole strips', (packing) => {
  const bytes = packing === 'packbits' ? madeTiff(packing) : sample(packing === 'lzw' ? 'lzw.tif' : 'strips.tif');
  expect(decodeTiff(bytes).damage).toBeUndefined();
  expectRestKept(decodeTiff(bytes.slice().fill(0xff, 100, 140)), decodeTiff(bytes));
});

test('a JPEG is whole as it was written, and with a camera’s padding', () => {
  const plain = made('-c:v mjpeg');
  const padded = Uint8Array.of(...plain.subarray(0, -2), 0, 0, 0, 0, 0xff, 0xd9, 1, 2, 3);
  const files = [plain, padded, plain.subarray(0, -2), sample('progressive.jpg'), sample('restarts.jpg')];
  expect(files.map(findJpegDamage)).toEqual(files.map(() => undefined));
});

test('damage in a JPEG is placed between its restart markers', () => {
  const bytes = Buffer.from(sample('restarts.jpg'));
  const after = (marker) => bytes.indexOf(Uint8Array.of(0xff, marker)) + 2;
  const without = (start, end) => Buffer.concat([bytes.subarray(0, start), bytes.subarray(end)]);
  expect(findJpegDamage(without(after(0xd0) + 4, after(0xd0) + 24))).toMatch(/rows 17 to 32\.$/);
  expect(findJpegDamage(without(after(0xd0) + 4, after(0xd1) + 4))).toMatch(/rows 17 to 48\.$/);
  expect(findJpegDamage(bytes.subarray(0, after(0xd2) + 4))).toMatch(/rows 49 to 72\.$/);
  expect(findJpegDamage(sample('progressive.jpg').subarray(0, -30))).toMatch(/rows 1 to 72\.$/);
});

const flatPsd = () =>
  writePsdUint8Array({
    width: 4,
    height: 4,
    imageData: { width: 4, height: 4, data: new Uint8ClampedArray(64).fill(255) },
  });

const PARSERS = [
  ...EXRS.map((name) => [name, decodeExr, () => sample(name)]),
  ['a run-length EXR', decodeExr, () => made('-c:v exr -compression rle')],
  ['strips.tif', decodeTiff, () => sample('strips.tif')],
  ...['raw', 'lzw', 'packbits'].map((packing) => [`a ${packing} TIFF`, decodeTiff, () => madeTiff(packing)]),
  ...['progressive.jpg', 'restarts.jpg'].map((name) => [name, findJpegDamage, () => sample(name)]),
  ['a PSD', decodePsd, flatPsd],
  ['a profile', (bytes) => readIccProfile(bytes)?.curves.map((curve) => curve(0.5)), swappedProfile],
  ['a PNG', (bytes) => [pictureFormatOf(bytes, ''), readPngFacts(bytes)], () => made('-c:v png')],
];

test.each(PARSERS)('reading a mutation of %s comes to an end', { timeout: 300_000 }, (_, parse, make) => {
  // Unlike a test's own limit, this one can stop a loop that never yields.
  const ends = (bytes) =>
    void runInNewContext('read()', { read: () => attempt(() => parse(bytes)) }, { timeout: 30_000 });
  fc.assert(fc.property(byteMutationsOf(make()), ends), { ...SEEDED, numRuns: 150, endOnFailure: true });
});
