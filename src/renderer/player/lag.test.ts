import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Lag } from './lag';

const decode = (lag, decodingMs, drawingMs = 5) =>
  lag.slowsAfter({ frame: 0, cost: { decodingMs, totalMs: decodingMs + drawingMs } }, () => false);

function fallenBehind() {
  const lag = new Lag(30);
  expect([200, 5, 400, 5, 800].map((ms) => decode(lag, ms))).toEqual([false, false, false, false, true]);
  return lag;
}

test('a slow seek, or slow drawing, leaves the clock in charge', () => {
  const lag = new Lag(30);
  expect([decode(lag, 900), ...range(8).map(() => decode(lag, 20, 300))]).not.toContain(true);
});

test('decoders that fell behind stay in charge while frames take longer than they last', () => {
  const lag = fallenBehind();
  expect(range(100).map(() => decode(lag, 40))).not.toContain(false);
});

test('the clock takes over on cached frames, until they run out', () => {
  const lag = fallenBehind();
  const slows = [10, 90, 10, 2].map((ahead) => lag.slowsAfter({ frame: 50 }, (frame) => frame <= 50 + ahead));
  expect(slows).toEqual([true, false, false, true]);
});

test('the clock takes over after a second of light footage', () => {
  const lag = fallenBehind();
  expect(range(40).findIndex(() => !decode(lag, 5))).toBe(29);
});
