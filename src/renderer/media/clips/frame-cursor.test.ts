import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FrameCursor } from './frame-cursor';
import type { PictureTrack } from './tracks';

/** Each frame's width is its index. Every fourth is a key frame, and decoding stops after `decodable` frames. */
function trackOf(times: number[], decodable = times.length, isLost = undefined) {
  const open = new Set<object>();
  const indexAt = (time: number) =>
    Math.max(
      0,
      times.findLastIndex((start) => start <= time),
    );
  const keyAt = (time: number) => indexAt(time) - (indexAt(time) % 4);
  const track = {
    info: { hasAlpha: false },
    duration: times.at(-1)! + 0.1,
    promisedUntil: times.at(-1),
    isQuickerToSeek: async (from: number, to: number) => times[keyAt(to)]! > from,
    async *framesFrom(time: number) {
      for (let index = keyAt(time); index < decodable; index++) {
        const frame = { time: times[index], pixels: async () => ({ width: index }), close: () => open.delete(frame) };
        open.add(frame);
        yield frame;
      }
    },
  };
  return { cursor: new FrameCursor(track as unknown as PictureTrack, 'clip', isLost), open, indexAt };
}

test('any order of seeks at a variable rate gives the frame on display, and leaks none', async () => {
  const starts = fc.uniqueArray(fc.integer({ min: 1, max: 300 })).map((ticks) => [0, ...ticks.sort((a, b) => a - b)]);
  const property = fc.asyncProperty(starts, fc.array(fc.integer({ min: -10, max: 330 })), async (ticks, asked) => {
    const { cursor, open, indexAt } = trackOf(ticks.map((tick) => tick / 30));
    for (const tick of asked) expect((await cursor.frameAt(tick / 30)).pixels).toEqual({ width: indexAt(tick / 30) });
    cursor.close();
    expect(open.size).toBe(0);
  });
  await fc.assert(property, { seed: 1 });
});

test('a clip that ends early fails with the time, and does not hold its last frame', async () => {
  const { cursor } = trackOf([0, 1, 2, 3, 4, 5], 3);
  await cursor.frameAt(1);
  await expect(cursor.frameAt(3.5)).rejects.toThrow('damaged or cut short near 2.00 s');
});

test('a frame is held through a pause, but not through a hole', async () => {
  const { cursor } = trackOf([0, 1, 1.1, 3, 3.1], undefined, async (time) => time > 1.1 && time < 3);
  expect((await cursor.frameAt(0.9)).pixels).toEqual({ width: 0 });
  await expect(cursor.frameAt(2)).rejects.toThrow('damaged or cut short near 1.10 s');
  expect((await cursor.frameAt(3)).pixels).toEqual({ width: 3 });
});
