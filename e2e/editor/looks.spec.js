import { readFileSync, writeFileSync } from 'node:fs';
import { ffmpeg, readPixels } from '../support/ffmpeg.js';
import { expectColor } from './support/editor.js';
import { expect, test } from './support/fixtures.js';
import { hex, writePicture } from './support/media.js';

const [LEFT, RIGHT] = [
  [0.25, 0.5],
  [0.75, 0.5],
];
const [PURE_RED, PURE_BLUE] = [
  [200, 40, 40],
  [40, 40, 200],
];
const halves = (path) => writePicture(path, (x) => (x < 160 ? PURE_RED : PURE_BLUE));

test('a hue curve greys one hue and leaves the others, until it is reset', async ({ launch, at }) => {
  const editor = await launch({ paths: [halves(at('halves.png'))] });
  await editor.shows(LEFT, PURE_RED);
  const curves = await editor.addEffect('Hue Curves');
  await editor.button('Saturation', curves).click();
  await editor.dragBy(editor.button('Point at 0.67, 0.5', curves), [0, 100]);
  await expect(async () => {
    const grey = await editor.colorAt(...RIGHT);
    expectColor(grey, Array(3).fill(grey[0]));
  }).toPass();
  await editor.shows(LEFT, PURE_RED);
  await editor.button('Reset this curve', curves).click();
  await editor.shows(RIGHT, PURE_BLUE);
});

test('a look is exported as a LUT and a Godot shader, which name what they leave out', async ({ launch, at }) => {
  const editor = await launch({ paths: [halves(at('halves.png'))] });
  await editor.shows(LEFT, PURE_RED);
  await editor.set('Hue', 120, await editor.addEffect('HSV'));
  await editor.addEffect('Blur');
  const exportLook = async (name, file) => {
    await editor.answer(at(file));
    await editor.button('Presets and looks').click();
    await editor.chooseFromMenu(`Export Look as ${name}…`);
    await expect(editor.page.getByText(`Exported ${file}.`)).toBeVisible();
    await expect(editor.page.getByText(`Left out of the ${name}: Blur`)).toBeVisible();
  };

  await exportLook('LUT', 'turn.cube');
  ffmpeg(['-i', at('halves.png'), '-vf', `lut3d=${at('turn.cube')}`, at('graded.png')]);
  expectColor(readPixels(at('graded.png')).at(10, 10), [40, 200, 40]);

  await exportLook('Godot shader', 'turn.gdshader');
  expect(readFileSync(at('turn.gdshader'), 'utf8')).toMatch(/shader_type canvas_item;[^]*uniform float \w*hue.*= 120/i);
});

test('palettes load from .gpl and PNG files, and a bad one is named', async ({ launch, at }) => {
  const [GOLD, TEAL] = [
    [230, 180, 30],
    [20, 150, 150],
  ];
  writeFileSync(at('gold.gpl'), `GIMP Palette\nName: Gold\n#\n${GOLD.join(' ')}\tGold\n`);
  writePicture(at('teal.png'), (x) => (x === 0 ? TEAL : GOLD), { width: 2, height: 1 });
  writeFileSync(at('bad.gpl'), 'GIMP Palette\nno colour\n');
  const editor = await launch({ paths: [halves(at('halves.png'))] });
  await editor.shows(LEFT, PURE_RED);
  const swap = await editor.addEffect('Palette Swap');
  const load = async (file) => {
    await editor.answer(at(file));
    await editor.button('Load a palette…', swap).click();
  };

  await editor.button(hex(PURE_RED), swap).click();
  await load('gold.gpl');
  await editor.button(hex(GOLD), swap).click();
  await editor.shows(LEFT, GOLD, 0);

  await editor.button(hex(PURE_BLUE), swap).click();
  await load('teal.png');
  await editor.button(hex(TEAL), swap).click();
  await editor.shows(RIGHT, TEAL, 0);

  await load('bad.gpl');
  await expect(editor.page.getByRole('alert')).toContainText('bad.gpl');
});
