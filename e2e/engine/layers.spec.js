import { range } from 'es-toolkit';
import { expect, fileLayer, keystack, readPng, test } from '../support/command.js';
import {
  chart,
  expectPicture,
  mix,
  over,
  premultiplied,
  render,
  renderEach,
  straight,
  writePicture,
} from './pictures.js';

const CLEAR = [0, 0, 0, 0];
const separable = (formula) => (back, front) => [0, 1, 2].map((index) => formula(back[index], front[index]));
const hardLight = (b, s) => (s <= 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s));
const softLight = (b, s) =>
  s <= 0.5
    ? b - (1 - 2 * s) * b * (1 - b)
    : b + (2 * s - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b)) - b);

const lum = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;
const sat = (color) => Math.max(...color) - Math.min(...color);
const setSat = (color, wanted) =>
  color.map((value) => (sat(color) ? ((value - Math.min(...color)) * wanted) / sat(color) : 0));
function setLum(color, wanted) {
  const moved = color.map((value) => value + wanted - lum(color));
  const [low, high] = [Math.min(...moved), Math.max(...moved)];
  const scale = low < 0 ? wanted / (wanted - low) : high > 1 ? (1 - wanted) / (high - wanted) : 1;
  return moved.map((value) => wanted + (value - wanted) * scale);
}

/** From W3C Compositing and Blending Level 1. */
const BLENDS = {
  normal: (back, front) => front,
  darken: separable(Math.min),
  multiply: separable((b, s) => b * s),
  'color-burn': separable((b, s) => (b === 1 ? 1 : s === 0 ? 0 : 1 - Math.min(1, (1 - b) / s))),
  lighten: separable(Math.max),
  screen: separable((b, s) => b + s - b * s),
  'color-dodge': separable((b, s) => (b === 0 ? 0 : s === 1 ? 1 : Math.min(1, b / (1 - s)))),
  add: separable((b, s) => Math.min(1, b + s)),
  overlay: separable((b, s) => hardLight(s, b)),
  'soft-light': separable(softLight),
  'hard-light': separable(hardLight),
  difference: separable((b, s) => Math.abs(b - s)),
  exclusion: separable((b, s) => b + s - 2 * b * s),
  hue: (back, front) => setLum(setSat(front, sat(back)), lum(back)),
  saturation: (back, front) => setLum(setSat(back, sat(front)), lum(back)),
  color: (back, front) => setLum(front, lum(back)),
  luminosity: (back, front) => setLum(back, lum(front)),
};

test('every blend mode is right under alpha and opacity', async ({ at }) => {
  const back = writePicture(at('back.png'), (x, y) => (x < 4 ? CLEAR : chart(x, y)));
  const front = writePicture(at('front.png'), (x, y) => chart((y * 5 + 3) % 64, (x * 7) % 64));
  const modes = Object.keys(BLENDS);
  const results = await renderEach(
    at,
    modes.map((blend) => [fileLayer('back.png'), fileLayer('front.png', { blend, opacity: 0.8 })]),
  );
  for (const [index, mode] of modes.entries()) {
    expectPicture(
      mode,
      results[index],
      (x, y) => {
        const [below, above] = [back(x, y), front(x, y)];
        const blended = BLENDS[mode](below.slice(0, 3), above.slice(0, 3));
        return over(below, [...mix(above.slice(0, 3), blended, below[3]), above[3] * 0.8]);
      },
      1.5,
    );
  }
});

test('layers move, turn, flip, scale and crop', async ({ at }) => {
  const source = writePicture(at('chart.png'), chart);
  const placed = (transform, more) => [fileLayer('chart.png', { transform, ...more })];
  const [moved, turned, flipped, enlarged, between, cropped] = await renderEach(at, [
    placed({ position: [5, -3] }),
    placed({ rotation: 90 }),
    placed({ scale: [-1, 1] }),
    placed({ scale: [4, 4] }, { sampling: 'nearest' }),
    placed({ position: [0.25, 0] }),
    placed({}, { crop: { left: 10, bottom: 4 } }),
  ]);
  const mean = (...colors) =>
    straight(colors.map(premultiplied).reduce((total, color, index) => mix(total, color, 1 / (index + 1))));
  expectPicture('moved', moved, (x, y) => source(x - 5, y + 3));
  expectPicture('turned', turned, (x, y) => source(y, 63 - x));
  expectPicture('flipped', flipped, (x, y) => source(63 - x, y));
  expectPicture('enlarged', enlarged, (x, y) => source(24 + (x >> 2), 24 + (y >> 2)));
  expectPicture('between', between, (x, y) => mean(source(x, y), source(x, y), source(x, y), source(x - 1, y)), 1.5);
  expectPicture('cropped', cropped, (x, y) => (x >= 10 && y < 60 ? source(x, y) : CLEAR));
});

test('an adjustment changes what is beneath it in its group, and many layers stack as few do', async ({ at }) => {
  const source = writePicture(at('chart.png'), chart);
  const adjustment = { source: { type: 'adjustment' }, opacity: 0.25, effects: [{ type: 'invert' }] };
  const shifts = range(12);
  const [adjusted, stacked] = await renderEach(at, [
    [fileLayer('chart.png'), adjustment],
    shifts.map((shift) => fileLayer('chart.png', { opacity: 0.3, transform: { position: [3 * shift, shift] } })),
  ]);
  expectPicture('adjusted', adjusted, (x, y) =>
    source(x, y).map((value, index) => (index < 3 ? 0.25 + 0.5 * value : value)),
  );
  const faint = (x, y) => [...source(x, y).slice(0, 3), source(x, y)[3] * 0.3];
  expectPicture(
    'stacked',
    stacked,
    (x, y) => shifts.reduce((below, shift) => over(below, faint(x - 3 * shift, y - shift)), CLEAR),
    1.5,
  );
});

test('solids, gradients and text are drawn', async ({ at }) => {
  const size = { width: 64, height: 64 };
  const [solid, gradient, text] = await renderEach(at, [
    [{ source: { type: 'solid', color: '#33669980', ...size } }],
    [{ source: { type: 'gradient', from: '#ff0000', to: '#0000ff', ...size } }],
    [{ source: { type: 'text', text: 'I', size: 50, color: '#ffcc00', font: '"; no such font' } }],
  ]);
  expectPicture('solid', solid, () => [0.2, 0.4, 0.6, 128 / 255]);
  expectPicture('gradient', gradient, (x, y) => mix([1, 0, 0, 1], [0, 0, 1, 1], (y + 0.5) / 64));
  expect([text(32, 30), text(4, 30)]).toEqual([[1, 0.8, 0, 1], CLEAR]);
});

test('a picture longer than the largest texture comes through whole, and can be shrunk', async ({ at }) => {
  const [width, height] = [20_000, 4];
  writePicture(at('wide.png'), (x, y) => [(x % 251) / 255, x / width, y / 3, 1], width, height);
  await keystack(['apply', at('wide.png'), '-o', at('same.png')]);
  expect(readPng(at('same.png')).data.equals(readPng(at('wide.png')).data)).toBe(true);
  const layer = fileLayer('wide.png', {
    transform: { scale: [0.01, 1] },
    effects: [{ type: 'blur', params: { radius: 2, holdEdges: true } }],
  });
  const small = await render(at, 'small', { width: 200, height, layers: [layer] });
  for (const x of [5, 100, 195]) expect(small(x, 1)[1]).toBeCloseTo((x + 0.5) / 200, 2);
});
