import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { valueAt } from '@/shared/animation';
import { formatColor } from '@/shared/color';
import { followScreen } from './screen-track';

const [GREEN, BLUE] = [
  [0.2, 0.7, 0.3],
  [0.1, 0.3, 0.8],
];

const follow = (colorAt) =>
  followScreen(
    [50, 150, 250].map((frame) => ({ frame, color: colorAt(frame) })),
    async (frame) => colorAt(frame),
    (frame) => frame / 30,
  );

test('one screen has one colour', async () => {
  expect(await follow((frame) => GREEN.map((value) => value + (frame - 150) / 5000))).toBe(formatColor(GREEN));
});

test('a cut is found to the frame', async () => {
  const colorAt = (frame) => (frame < 187 ? GREEN : BLUE);
  const track = await follow(colorAt);
  expect(range(300).map((frame) => valueAt(track, frame / 30))).toEqual(range(300).map(colorAt).map(formatColor));
});

test('a slow fade takes a few keys', async () => {
  const { keys } = await follow((frame) => GREEN.map((value) => value * (1.3 - frame / 300)));
  expect(keys.length).toBeLessThan(8);
  expect(keys.at(-1).value).toBe(formatColor(GREEN.map((value) => value * (1.3 - 250 / 300))));
});
