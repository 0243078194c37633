import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { range } from 'es-toolkit';
import { readPng } from '../../support/command.js';
import { expectColor } from '../support/editor.js';
import { expect, test } from '../support/fixtures.js';
import { hex, writePicture } from '../support/media.js';
import { illustrate } from './illustrate.js';
import { INKS, knightInk, SHEET } from './scenes.js';

const BLUES = { 1: [28, 44, 120], 2: [44, 84, 190], 3: [96, 148, 240] };
const PIXELS = range(SHEET.width * SHEET.height).map((index) => [index % SHEET.width, Math.floor(index / SHEET.width)]);

/** Every pixel is clear or exactly its ink. */
function expectSheet(path, inks) {
  const sheet = readPng(path);
  const wanted = PIXELS.map(([x, y]) => (knightInk(x, y) === '.' ? [0, 0, 0, 0] : [...inks[knightInk(x, y)], 255]));
  expect(PIXELS.map((pixel) => sheet.at(...pixel))).toEqual(wanted);
}

test('a game artist keys a sheet exactly, swaps a ramp, and exports eight variants and a shader', async ({
  launch,
  at,
}) => {
  const draw = (inks) => writePicture(at('knight.png'), (x, y) => inks[knightInk(x, y)], SHEET);
  writeFileSync(
    at('blues.hex'),
    Object.values(BLUES)
      .map((color) => hex(color).slice(1))
      .join('\n'),
  );
  const editor = await launch({ paths: [draw(INKS)] });
  await editor.shows([0.01, 0.5], INKS['.']);
  await editor.button('Zoom').click();
  await editor.chooseFromMenu('800%');
  await editor.button('Collapse', await editor.addEffect('Chroma Key')).click();

  const swap = await editor.addEffect('Palette Swap');
  await editor.button(hex(INKS[2]), swap).click();
  await editor.answer(at('blues.hex'));
  await editor.button('Load a palette…', swap).click();
  await editor.button(hex(BLUES[2]), swap).click();
  await editor.shows([8.5 / 64, 10.5 / 16], BLUES[2], 0);
  await illustrate(editor, 'sprites-1-ramp');
  await editor.button('Collapse', swap).click();

  const team = await editor.addEffect('Selective HSV');
  await editor.button('Pick a range', team).click();
  await editor.page.locator('.picking.ready').waitFor();
  await editor.drag(await editor.onCanvas(5.5 / 64, 10.5 / 16), await editor.onCanvas(11.5 / 64, 10.5 / 16));
  await editor.button('Variants').click();
  await editor.button('Spread hue over').click();
  await editor.button('hue-135').click();
  await illustrate(editor, 'sprites-2-variants');
  await editor.button('Original').click();

  await editor.export('This frame', at('team.png'));
  const teams = readdirSync(at('.')).filter((name) => name.startsWith('team'));
  expect(teams).toEqual(range(0, 360, 45).map((degrees) => `team-hue-${String(degrees).padStart(3, '0')}.png`));
  expectSheet(at(teams[0]), { ...INKS, ...BLUES });
  // Half a turn puts each channel as far below the largest as it was above the smallest.
  const opposite = (color) => color.map((value) => Math.max(...color) + Math.min(...color) - value);
  expectSheet(at('team-hue-180.png'), { ...INKS, 1: opposite(BLUES[1]), 2: opposite(BLUES[2]), 3: opposite(BLUES[3]) });

  await editor.answer(at('team.shader'));
  await editor.command('Unity');
  await expect(editor.page.getByText('Exported team.shader.')).toBeVisible();
  expect(readFileSync(at('team.shader'), 'utf8')).toMatch(/Shader "[^]*Properties[^]*Hue/);

  const gilded = { ...INKS, h: [230, 200, 90] };
  draw(gilded);
  await editor.shows([8.5 / 64, 4.5 / 16], gilded.h);
  await editor.press('ControlOrMeta+Shift+E');
  await editor.exported();
  for (const name of teams) expectColor(readPng(at(name)).at(8, 4), gilded.h, 0);
});
