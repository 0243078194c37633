import { clamp, range, sum } from 'es-toolkit';
import { expect, fileLayer, test } from '../support/command.js';
import {
  chart,
  expectPicture,
  luma,
  mix,
  over,
  premultiplied,
  render,
  renderEach,
  smoothstep,
  straight,
  writePicture,
} from './pictures.js';

const CLEAR = [0, 0, 0, 0];
const ORANGE = [1, 0.6, 0.2, 1];
const inBox = (x, y, from, to) => x >= from && x < to && y >= from && y < to;
const square = (x, y) => (inBox(x, y, 24, 40) ? ORANGE : CLEAR);
const withEffect = (file, type, params, more) => fileLayer(file, { effects: [{ type, params, ...more }] });

/** The share of a Gaussian at `x` that falls on the pixels from 24 to 40. */
function blurredEdge(x, sigma) {
  const bell = (offset) => Math.exp(-0.5 * (offset / sigma) ** 2);
  return sum(range(24, 40).map((at) => bell(at - x))) / sum(range(-99, 100).map(bell));
}
const blurredSquare = (x, y, sigma) => blurredEdge(x, sigma) * blurredEdge(y, sigma);

test('finishing effects follow their formulas, and leave no dark fringe', async ({ at }) => {
  writePicture(at('square.png'), () => ORANGE, 16);
  const step = writePicture(at('step.png'), (x, y) => (inBox(x, y, 24, 40) ? [0.6, 0.6, 0.6, 1] : [0.4, 0.4, 0.4, 1]));
  const source = writePicture(at('chart.png'), chart);
  const [blur, wideBlur, sharpen, glow, shadow, outline, vignette, grain] = await renderEach(at, [
    [withEffect('square.png', 'blur', { radius: 5 })],
    [withEffect('square.png', 'blur', { radius: 20 })],
    [withEffect('step.png', 'sharpen', { amount: 1.5, radius: 4 })],
    [withEffect('square.png', 'glow', { threshold: 0.2, radius: 6, intensity: 0.5 })],
    [withEffect('square.png', 'drop-shadow', { offset: [6, -3], radius: 4, opacity: 0.5, color: '#0000ff' })],
    [withEffect('square.png', 'outline', { width: 5, color: '#ffffff' })],
    [withEffect('chart.png', 'vignette', { amount: 0.8, size: 0.6, softness: 0.4 })],
    [withEffect('step.png', 'grain', { amount: 0.4, size: 1, colorful: 0 })],
  ]);
  expectPicture('blur', blur, (x, y) => [1, 0.6, 0.2, blurredSquare(x, y, 2.5)], 1.5);
  expectPicture('wide blur', wideBlur, (x, y) => [1, 0.6, 0.2, blurredSquare(x, y, 10)], 3.5);
  expectPicture('sharpen', sharpen, (x, y) => {
    const level = step(x, y)[0] + 1.5 * (step(x, y)[0] - 0.4 - 0.2 * blurredSquare(x, y, 2));
    return [level, level, level, 1];
  });
  expectPicture('glow', glow, (x, y) =>
    straight(square(x, y).map((value, index) => 1 - (1 - value) * (1 - 0.5 * ORANGE[index] * blurredSquare(x, y, 3)))),
  );
  expectPicture('shadow', shadow, (x, y) => over([0, 0, 1, 0.5 * blurredSquare(x - 6, y + 3, 2)], square(x, y)));
  expectPicture('outline', outline, (x, y) => {
    const away = Math.hypot(x - clamp(x, 24, 39), y - clamp(y, 24, 39));
    return over([1, 1, 1, clamp(6 - away, 0, 1)], square(x, y));
  });
  expectPicture('vignette', vignette, (x, y) => {
    const shade = 0.8 * smoothstep(0.4, 0.8, Math.hypot(x - 31.5, y - 31.5) / Math.hypot(32, 32));
    return mix(source(x, y), [0, 0, 0, source(x, y)[3]], shade);
  });

  const noise = range(64 * 20).map((index) => grain(index % 64, index >> 6)[0] - 0.4);
  const correlation = (lag) => sum(noise.map((value, index) => value * noise.at(index - lag))) / noise.length;
  expect(Math.abs(sum(noise)) / noise.length).toBeLessThan(0.005);
  // Even noise of up to 0.1, weakened a little below mid grey.
  expect(Math.sqrt(correlation(0))).toBeCloseTo((0.1 * 2 * Math.sqrt(0.24)) / Math.sqrt(3), 2);
  for (const lag of [1, 64]) expect(Math.abs(correlation(lag) / correlation(0))).toBeLessThan(0.1);
});

test('masks add, subtract, expand, feather, and limit another effect', async ({ at }) => {
  writePicture(at('orange.png'), () => ORANGE);
  const box = (size, more) => ({ type: 'mask', params: { center: [32, 32], size: [size, size], ...more } });
  const masked = (...effects) => [fileLayer('orange.png', { effects })];
  const corners = [
    [24, 24],
    [40, 24],
    [40, 40],
    [24, 40],
  ].flatMap((corner) => [...corner, 0, 0, 0, 0]);
  const [ring, inverted, feathered, oval, limited] = await renderEach(at, [
    masked(box(40), box(20, { combine: 'subtract', expand: -2 }), box(0)),
    masked(box(0, { shape: 'path', path: corners, invert: true })),
    masked(box(16, { feather: 6 })),
    masked(box(0, { shape: 'ellipse', size: [40, 20], rotation: 90 })),
    masked({ ...box(16), id: 'box' }, { type: 'invert', mix: 0.5, inputs: { matte: { node: 'box' } } }),
  ]);
  expectPicture('ring', ring, (x, y) => (inBox(x, y, 12, 52) && !inBox(x, y, 24, 40) ? ORANGE : CLEAR));
  expectPicture('inverted', inverted, (x, y) => (inBox(x, y, 24, 40) ? CLEAR : ORANGE));
  expectPicture('feathered', feathered, (x, y) => [1, 0.6, 0.2, blurredSquare(x, y, 3)], 1.5);
  expectPicture('oval', oval, (x, y) => {
    const radius = Math.hypot((x - 31.5) / 10, (y - 31.5) / 20);
    return radius < 0.9 ? ORANGE : radius > 1.1 ? CLEAR : undefined;
  });
  expectPicture('limited', limited, (x, y) => (inBox(x, y, 24, 40) ? [0.5, 0.5, 0.5, 1] : ORANGE));
});

test('wires branch, merge and take mattes from other layers', async ({ at }) => {
  const source = writePicture(at('chart.png'), chart);
  writePicture(at('square.png'), square);
  writePicture(at('orange.png'), () => ORANGE);
  writePicture(at('blue.png'), () => [0, 0, 1, 1]);
  writePicture(at('flawed.png'), (x, y) => (x === 5 && y === 5 ? ORANGE : x === 30 && y === 30 ? CLEAR : square(x, y)));
  const hidden = (file, id, more) => fileLayer(file, { id, visible: false, ...more });
  const [merged, matted, difference, refined, wrapped] = await renderEach(at, [
    [
      fileLayer('chart.png', {
        effects: [
          { type: 'invert' },
          { type: 'mix', params: { operation: 'dissolve', amount: 0.25 }, inputs: { with: { node: 'source' } } },
        ],
      }),
    ],
    [
      hidden('square.png', 'matte', { transform: { position: [10, 0] } }),
      withEffect('chart.png', 'set-matte', { channel: 'luma' }, { inputs: { from: { layer: 'matte' } } }),
    ],
    [
      hidden('orange.png', 'empty'),
      withEffect(
        'chart.png',
        'difference-key',
        { threshold: 0.2, softness: 0.3 },
        { inputs: { plate: { layer: 'empty' } } },
      ),
    ],
    [withEffect('flawed.png', 'refine-matte', { despeckle: 1, fillHoles: 1, choke: -1 })],
    [fileLayer('blue.png'), withEffect('square.png', 'light-wrap', { amount: 0.5, radius: 4 })],
  ]);
  const faded = (x, y, factor) => [...source(x, y).slice(0, 3), source(x, y)[3] * factor];
  expectPicture('merged', merged, (x, y) =>
    source(x, y).map((value, index) => (index < 3 ? 0.75 - 0.5 * value : value)),
  );
  expectPicture('matted', matted, (x, y) => faded(x, y, luma(premultiplied(square(x - 10, y)))), 1.5);
  expectPicture('difference', difference, (x, y) =>
    faded(x, y, smoothstep(0.2, 0.5, Math.hypot(...[0, 1, 2].map((index) => source(x, y)[index] - ORANGE[index])))),
  );
  expectPicture('refined', refined, (x, y) => (inBox(x, y, 23, 41) ? ORANGE : CLEAR));
  expectPicture('wrapped', wrapped, (x, y) =>
    inBox(x, y, 24, 40) ? [1, 0.6, 0.2 + 0.8 * 0.5 * Math.min(1, 2 - 2 * blurredSquare(x, y, 2)), 1] : [0, 0, 1, 1],
  );
});

test('Match Background finds both ends of the subject and of what is below', async ({ at }) => {
  writePicture(at('dull.png'), (x) => (x < 32 ? [0.2, 0.2, 0.2, 1] : [0.6, 0.6, 0.6, 1]));
  writePicture(at('stark.png'), (x, y) => (y < 32 ? [0, 0, 0, 1] : [1, 1, 1, 1]));
  const layers = [fileLayer('dull.png'), withEffect('stark.png', 'match-background', { blacks: 1, whites: 1 })];
  const result = await render(at, 'matched', { width: 64, height: 64, layers });
  expectPicture('matched', result, (x, y) => (y < 32 ? [0.2, 0.2, 0.2, 1] : [0.6, 0.6, 0.6, 1]));
});
