import { clamp, mean, range } from 'es-toolkit';
import { expect, fileLayer, keystack, readPng, test } from '../support/command.js';
import { ffmpeg, readPixels } from '../support/ffmpeg.js';
import { fromLight, toLight } from './formulas.js';
import { expectPicture, mix, render, writePicture } from './pictures.js';

const [WIDTH, HEIGHT] = [320, 180];
const SKIN = [0.85, 0.63, 0.5];
const SCREENS = { green: [0.2, 0.66, 0.28], blue: [0.1, 0.3, 0.75], magenta: [0.8, 0.1, 0.8] };

const fromMiddle = (x, y) => Math.hypot(x - 160, y - 90);
const softDisc = (x, y) => clamp((62 - fromMiddle(x, y)) / 5, 0, 1);
/** A slope of light across the frame, with folds. */
const unevenly = (screen, x, y) =>
  screen.map((value) => value * (0.75 + (0.35 * x) / WIDTH + 0.03 * Math.sin(x / 9 + y / 40)));
const inLight = (back, front, share) => mix(back.map(toLight), front.map(toLight), share).map(fromLight);

const writePlate = (path, screen, { subject = () => SKIN, matte = softDisc, blend = mix } = {}) =>
  writePicture(path, (x, y) => [...blend(unevenly(screen, x, y), subject(x, y), matte(x, y)), 1], WIDTH, HEIGHT);

function readKeyed(path) {
  const picture = readPng(path);
  return (x, y) => picture.at(x, y).map((byte) => byte / 255);
}

test('any screen goes, in either kind of mixing, and leaves the true edge', async ({ at }) => {
  const plates = Object.entries(SCREENS).flatMap(([name, screen]) => [
    [`${name}-display`, screen, mix],
    [`${name}-light`, screen, inLight],
  ]);
  for (const [name, screen, blend] of plates) writePlate(at(`${name}.png`), screen, { blend });
  await keystack(['key', ...plates.map(([name]) => at(`${name}.png`)), '-o', at('{name}-keyed.png')]);
  for (const [name] of plates) {
    const keyed = readKeyed(at(`${name}-keyed.png`));
    const truth = (x, y) => [...SKIN, softDisc(x, y)];
    expectPicture(
      `${name} screen`,
      keyed,
      (x, y) => (fromMiddle(x, y) > 64 ? truth(x, y) : undefined),
      0,
      WIDTH,
      HEIGHT,
    );
    expectPicture(
      `${name} subject`,
      keyed,
      (x, y) => (fromMiddle(x, y) < 50 ? truth(x, y) : undefined),
      3,
      WIDTH,
      HEIGHT,
    );
    const edgeErrors = range(218, 222).map((x) => Math.abs(keyed(x, 90)[3] - softDisc(x, 90)));
    expect.soft(mean(edgeErrors), `${name} edge`).toBeLessThan(0.12);
  }
});

test('blond, yellow and teal stay solid and keep their colour', async ({ at }) => {
  const colors = [
    [0.9, 0.78, 0.5],
    [0.95, 0.9, 0.1],
    [0.1, 0.65, 0.65],
  ];
  const subject = (x) => colors[clamp(Math.floor((x - 40) / 80), 0, 2)];
  writePlate(at('plate.png'), SCREENS.green, {
    subject,
    matte: (x, y) => Number(Math.abs(x - 160) < 120 && Math.abs(y - 90) < 50),
  });
  await keystack(['key', at('plate.png'), '-o', at('keyed.png')]);
  const isInside = (x, y) => Math.abs(x - 160) < 110 && Math.abs(y - 90) < 40;
  expectPicture(
    'colours',
    readKeyed(at('keyed.png')),
    (x, y) => (isInside(x, y) ? [...subject(x), 1] : undefined),
    6,
    WIDTH,
    HEIGHT,
  );
});

test('a hard shadow, creases and a pale patch are cleared', async ({ at }) => {
  const shadow = (x, y) => clamp((62 - Math.hypot(x - 195, y - 100)) / 8, 0, 1);
  const crease = (x, y) => Number(x > 160) * Math.exp(-((((x + y / 3) % 60) - 30) ** 2) / 6);
  const glare = (x, y) => 0.12 * Math.exp(-((x - 70) ** 2 + (y - 60) ** 2) / 1500);
  const screen = (x, y) =>
    SCREENS.green.map((value) => (value + glare(x, y)) * (1 - 0.25 * Math.max(shadow(x, y), crease(x, y))));
  writePicture(at('plate.png'), (x, y) => [...mix(screen(x, y), SKIN, softDisc(x, y)), 1], WIDTH, HEIGHT);
  await keystack(['key', at('plate.png'), '-o', at('keyed.png')]);
  const clear = (x, y) => (fromMiddle(x, y) > 80 ? [...SKIN, 0] : undefined);
  expectPicture('screen', readKeyed(at('keyed.png')), clear, 1, WIDTH, HEIGHT);
});

test('black bars and a line at the edge are cleared', async ({ at }) => {
  const shot = (x, y) => mix(unevenly(SCREENS.green, x, y), SKIN, softDisc(x, y));
  const colorAt = (x, y) => (y < 16 || y >= 164 ? [0, 0, 0] : x >= 318 ? [0.9, 0.9, 0.9] : shot(x, y));
  writePicture(at('plate.png'), (x, y) => [...colorAt(x, y), 1], WIDTH, HEIGHT);
  await keystack(['key', at('plate.png'), '-o', at('keyed.png')]);
  const truth = (x, y) => (Math.abs(fromMiddle(x, y) - 58) > 10 ? [...SKIN, softDisc(x, y)] : undefined);
  expectPicture('cleared', readKeyed(at('keyed.png')), truth, 4, WIDTH, HEIGHT);
});

test('the key follows a cut to another screen, and takes no title card for one', async ({ at }) => {
  writePlate(at('green.png'), SCREENS.green);
  writePlate(at('blue.png'), SCREENS.blue);
  const inputs = ['green', 'blue'].flatMap((name) => ['-loop', 1, '-r', 10, '-t', 1.4, '-i', at(`${name}.png`)]);
  const card = "drawbox=c=0xc020c0:t=fill:enable='lt(t,0.65)'";
  ffmpeg([...inputs, '-filter_complex', `concat,format=yuv420p,${card}`, '-crf', 12, at('cuts.mp4')]);
  await keystack(['key', at('cuts.mp4'), '-o', at('cuts-{frame}.png')]);
  const frames = readPixels(at('cuts-%04d.png'));
  const alphas = (x) => range(28).map((frame) => frames.at(x, 90, frame)[3]);
  expect(alphas(40)).toEqual(range(28).map((frame) => (frame < 7 ? 255 : 0)));
  expect(alphas(160)).toEqual(Array(28).fill(255));
});

test('heavy grain is not kept as smoke', async ({ at }) => {
  writePlate(at('plate.png'), SCREENS.green);
  ffmpeg(['-i', at('plate.png'), '-vf', 'format=yuv420p,noise=c0s=16:c1s=10:c2s=10', at('grainy.png')]);
  await keystack(['key', at('grainy.png'), '-o', at('keyed.png')]);
  const keyed = readKeyed(at('keyed.png'));
  expect(mean(range(HEIGHT).flatMap((y) => range(80).map((x) => keyed(x, y)[3])))).toBeLessThan(0.001);
});

test('with no screen it says so and leaves the picture alone', async ({ at }) => {
  writePlate(at('room.png'), [0.6, 0.55, 0.5]);
  const { stderr } = await keystack(['key', at('room.png'), '-o', at('keyed.png')]);
  expect(stderr).toContain('room.png: no screen was found');
  expect(readPng(at('keyed.png')).data.equals(readPng(at('room.png')).data)).toBe(true);
});

test('a garbage mask clears, a hard key gives the core, and a shot plate cancels marks', async ({ at }) => {
  const isMark = (x, y) => Math.hypot(x - 280, y - 40) < 10;
  const isBadge = (x, y) => fromMiddle(x, y) < 12;
  const marked = (x, y) => (isMark(x, y) ? [0.35, 0.6, 0.4] : unevenly(SCREENS.green, x, y));
  writePicture(at('empty.png'), (x, y) => [...marked(x, y), 1], WIDTH, HEIGHT);
  const subject = (x, y) => (isBadge(x, y) ? [0.36, 0.68, 0.4] : SKIN);
  writePicture(
    at('shot.png'),
    (x, y) => [...(x < 20 ? [0.3, 0.3, 0.3] : mix(marked(x, y), subject(x, y), softDisc(x, y))), 1],
    WIDTH,
    HEIGHT,
  );
  const effects = [
    { id: 'stand', type: 'mask', params: { center: [10, 90], size: [40, 200] } },
    { id: 'hard', type: 'chroma-key', params: { color: '#2f9c42', threshold: 0.2, slope: 0 } },
    { id: 'core', type: 'refine-matte', params: { choke: 11 } },
    {
      type: 'screen-key',
      inputs: {
        input: { node: 'source' },
        garbage: { node: 'stand' },
        core: { node: 'core' },
        plate: { layer: 'empty' },
      },
    },
  ];
  const layers = [fileLayer('empty.png', { id: 'empty', visible: false }), fileLayer('shot.png', { effects })];
  const keyed = await render(at, 'wired', { width: WIDTH, height: HEIGHT, layers });
  expect([keyed(10, 90), keyed(280, 40), keyed(160, 90)].map((color) => color[3])).toEqual([0, 0, 1]);
});

test("on a noisy clip the screen stays exactly clear, and alpha is steadier than with FFmpeg's chromakey", async ({
  at,
}) => {
  writePlate(at('plate.png'), SCREENS.green);
  const noisy = 'format=yuv420p,noise=c0s=8:c1s=5:c2s=5:allf=t';
  ffmpeg(['-loop', 1, '-i', at('plate.png'), '-vf', noisy, '-frames:v', 12, '-crf', 18, at('clip.mp4')]);
  await keystack(['key', at('clip.mp4'), '-o', at('own-{frame}.png')]);

  const pixels = range(WIDTH * HEIGHT).map((index) => [index % WIDTH, Math.floor(index / WIDTH)]);
  const alphaOf = ({ data }, frame, index) => data[4 * (frame * pixels.length + index) + 3];
  const flickerOf = (clip) =>
    mean(
      range(1, 12).map((frame) =>
        mean(pixels.map((_, index) => Math.abs(alphaOf(clip, frame, index) - alphaOf(clip, frame - 1, index)))),
      ),
    );
  const errorOf = (clip) =>
    mean(pixels.map(([x, y], index) => Math.abs(alphaOf(clip, 5, index) - 255 * softDisc(x, y))));
  const peers = [0.04, 0.06, 0.08].flatMap((similarity) =>
    [0.12, 0.16, 0.2].map((blend) => ({
      data: ffmpeg([
        '-i',
        at('clip.mp4'),
        '-vf',
        `chromakey=0x2f9c42:${similarity}:${blend},format=rgba`,
        '-f',
        'rawvideo',
        '-',
      ]),
    })),
  );
  const tuned = peers.reduce((best, peer) => (errorOf(peer) < errorOf(best) ? peer : best));
  const own = readPixels(at('own-%04d.png'));
  expect(flickerOf(own)).toBeLessThanOrEqual(flickerOf(tuned));
  const haze = range(12).flatMap((frame) =>
    pixels.filter(([x, y], index) => fromMiddle(x, y) > 70 && alphaOf(own, frame, index) > 0),
  );
  expect(haze).toHaveLength(0);
});
