import { writeFileSync } from 'node:fs';
import { clamp } from 'es-toolkit';
import { expect, fileLayer, keystack, readPng, test } from '../support/command.js';
import { ffmpeg } from '../support/ffmpeg.js';
import { cubeText, fromLight, shiftHsv, toHsv, toLight } from './formulas.js';
import { chart, expectPicture, luma, mix, renderEach, smoothstep, writePicture } from './pictures.js';

const eachChannel = (change) => (rgb) => rgb.map(change);

/** Type, parameters, and the formula from RGB to RGB, with a factor for alpha as a fourth number. */
const CASES = [
  ['hsv', { hue: 200, saturation: 1.6, value: 0.9 }, (rgb) => shiftHsv(rgb, 200, 1.6, 0.9)],
  [
    'chroma-key',
    { color: '#33cc33', threshold: 0.6, slope: 0.5 },
    (rgb) => [...rgb, smoothstep(0.3, 0.6, Math.hypot(rgb[0] - 0.2, rgb[1] - 0.8, rgb[2] - 0.2))],
  ],
  ['despill', { color: '#00ff00' }, ([r, g, b]) => [r, Math.min(g, (r + b) / 4 + Math.max(r, b) / 2), b]],
  [
    'luma-key',
    { remove: 'brights', threshold: 0.2, softness: 0.3 },
    (rgb) => [...rgb, smoothstep(0.2, 0.5, 1 - luma(rgb))],
  ],
  [
    'selective-hsv',
    { hueCenter: 350, hueWidth: 62, softness: 0, saturationMin: 0.31, valueMin: 0.1, hue: 120 },
    (rgb) => {
      const [hue, saturation, value] = toHsv(rgb);
      return (hue >= 319 || hue <= 21) && saturation >= 0.31 && value >= 0.1 ? shiftHsv(rgb, 120) : rgb;
    },
  ],
  ['hue-curves', { hue: [0.3, 0.75], saturation: [0, 0.25, 0.5, 0.25] }, (rgb) => shiftHsv(rgb, 90, 0.5)],
  [
    'curves',
    { master: [0, 0.2, 1, 0.8], blue: [0, 1, 1, 0] },
    ([r, g, b]) => [0.2 + 0.6 * r, 0.2 + 0.6 * g, 0.8 - 0.6 * b],
  ],
  [
    'levels',
    { inBlack: 0.1, inWhite: 0.9, gamma: 1.5, outBlack: 0.05, outWhite: 0.95 },
    eachChannel((value) => 0.05 + 0.9 * clamp((value - 0.1) / 0.8, 0, 1) ** (1 / 1.5)),
  ],
  [
    'color-wheels',
    { lift: 0.4, gain: -0.5, gammaTint: [0.4, 0] },
    eachChannel((value, channel) => {
      const tint = [0.2, -0.1, -0.1];
      return (0.1 + (Math.SQRT1_2 - 0.1) * value) ** (2 ** (luma(tint) - tint[channel]));
    }),
  ],
  [
    'exposure',
    { exposure: 0.7, contrast: 1.2 },
    eachChannel((value) => 0.46 + 1.2 * (fromLight(toLight(value) * 2 ** 0.7) - 0.46)),
  ],
  [
    'white-balance',
    { grey: '#996666' },
    eachChannel((value, channel) => {
      const grey = [0.6, 0.4, 0.4].map(toLight);
      return fromLight((toLight(value) * luma(grey)) / grey[channel]);
    }),
  ],
  [
    'colorize',
    { color: '#cc6633' },
    (rgb) => {
      const [tint, middle, own] = [[0.8, 0.4, 0.2], luma([0.8, 0.4, 0.2]), luma(rgb)];
      return own < middle ? mix([0, 0, 0], tint, own / middle) : mix(tint, [1, 1, 1], (own - middle) / (1 - middle));
    },
  ],
  ['invert', {}, eachChannel((value) => 1 - value)],
  [
    'palette-swap',
    { from: ['#ffffff', '#113300', '#000000'], to: ['#ff0000', '#0000ff', '#00ff00'] },
    (rgb) =>
      ({ '255,255,255': [1, 0, 0], '17,51,0': [0, 0, 1], '0,0,0': [0, 1, 0] })[
        rgb.map((value) => Math.round(value * 255))
      ] ?? rgb,
  ],
  [
    'match-background',
    {
      blacks: 1,
      whites: 0.5,
      cast: 0,
      subjectBlack: '#000',
      subjectWhite: '#fff',
      backgroundBlack: '#333',
      backgroundWhite: '#999',
    },
    eachChannel((value) => 0.2 + 0.6 * value),
  ],
];

test('each per-pixel effect follows its formula', async ({ at }) => {
  const source = writePicture(at('chart.png'), chart);
  const results = await renderEach(
    at,
    CASES.map(([type, params]) => [fileLayer('chart.png', { effects: [{ type, params }] })]),
  );
  for (const [index, [type, , formula]] of CASES.entries()) {
    expectPicture(type, results[index], (x, y) => {
      const [red, green, blue, factor = 1] = formula(source(x, y).slice(0, 3));
      return [red, green, blue, source(x, y)[3] * factor];
    });
  }
});

test('a chain gives the same picture fused as drawn one effect at a time', async ({ at }) => {
  writePicture(at('chart.png'), chart);
  const effects = CASES.filter(([type]) => ['hsv', 'curves', 'exposure', 'colorize', 'chroma-key'].includes(type)).map(
    ([type, params]) => ({ type, params }),
  );
  // An unsharp mask reads its input as a texture, and at this strength changes nothing else.
  const barrier = { type: 'sharpen', params: { amount: 1e-6 } };
  const [fused, unfused] = await renderEach(at, [
    [fileLayer('chart.png', { effects })],
    [fileLayer('chart.png', { effects: effects.flatMap((effect) => [effect, barrier]) })],
  ]);
  expectPicture('chain', fused, unfused, 2);
});

test('200 effects on one layer are all applied', async ({ at }) => {
  const source = writePicture(at('chart.png'), chart);
  const effects = Array.from({ length: 200 }, () => ({ type: 'hsv', params: { hue: 0.6 } }));
  const [result] = await renderEach(at, [[fileLayer('chart.png', { effects })]]);
  expectPicture('chain', result, (x, y) => [...shiftHsv(source(x, y), 120), source(x, y)[3]], 1.5);
});

test("a LUT with a shaper agrees with FFmpeg's tetrahedral interpolation", async ({ at }) => {
  writePicture(at('chart.png'), (x, y) => [...chart(x, y).slice(0, 3), 1]);
  const cube = cubeText(5, (rgb) => shiftHsv(rgb, 70, 1.3).map(Math.sqrt));
  writeFileSync(at('plain.cube'), cube);
  writeFileSync(at('shaped.cube'), cube.replace('\n', '\nLUT_1D_SIZE 2\nLUT_3D_INPUT_RANGE 0 2\n2 2 2\n0 0 0\n'));
  ffmpeg(['-i', at('chart.png'), '-vf', `negate,lut3d=${at('plain.cube')}:interp=tetrahedral`, at('expected.png')]);
  const expected = readPng(at('expected.png'));
  const [result] = await renderEach(at, [
    [fileLayer('chart.png', { effects: [{ type: 'lut', params: { file: 'shaped.cube' } }] })],
  ]);
  expectPicture('lut', result, (x, y) => expected.at(x, y).map((byte) => byte / 255));
});

test('a palette swap leaves every other pixel byte for byte, hidden colour too', async ({ at }) => {
  writePicture(at('in.png'), (x, y) => [x / 255, y / 255, 0.2, (x % 4) / 3]);
  await keystack(['apply', at('in.png'), '-e', 'palette-swap:from=#030533,to=#ff0000', '-o', at('out.png')]);
  const expected = readPng(at('in.png')).data;
  expected.set([255, 0, 0], 4 * (5 * 64 + 3));
  expect(readPng(at('out.png')).data.equals(expected)).toBe(true);
});
