import { clamp, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { createRandom } from '../../../e2e/support/random';
import { findScreenColor, looksShotOnScreen } from './screen';

const [WIDTH, HEIGHT] = [192, 108];
const GREEN = [50, 165, 70];
const SKIN = [215, 160, 130];

function picture(colorAt) {
  const bytes = range(WIDTH * HEIGHT).flatMap((at) => [...colorAt(at % WIDTH, Math.floor(at / WIDTH)), 255]);
  return { width: WIDTH, height: HEIGHT, data: Uint8Array.from(bytes, (byte) => clamp(Math.round(byte), 0, 255)) };
}

const shot = (x, y) => (Math.hypot(x - 96, y - 70) < 45 ? SKIN : GREEN);
const isOffered = (...frames) => looksShotOnScreen(async (_, options) => frames.slice(0, options?.count));

test('a screen is found under heavy grain', () => {
  const random = createRandom(1);
  const grainy = picture((x, y) => shot(x, y).map((byte) => byte + 35 * (random() - random())));
  findScreenColor([grainy]).forEach((value, channel) => expect(Math.abs(255 * value - GREEN[channel])).toBeLessThan(5));
});

test('a key is offered for a subject on a screen, even one that walks in late', async () => {
  expect(await isOffered(picture(shot))).toBe(true);
  expect(
    await isOffered(
      picture(() => GREEN),
      picture(shot),
    ),
  ).toBe(true);
});

test('no key is offered for a plain colour or for colour bars', async () => {
  const bars = (x) => [4, 2, 1].map((bit) => (Math.floor((8 * x) / WIDTH) & bit ? 190 : 0));
  expect(await isOffered(picture(() => GREEN))).toBe(false);
  expect(await isOffered(picture(bars))).toBe(false);
});
