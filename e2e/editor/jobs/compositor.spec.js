import { mkdirSync, renameSync } from 'node:fs';
import { range } from 'es-toolkit';
import { readPng } from '../../support/command.js';
import { readPixels } from '../../support/ffmpeg.js';
import { expectColor } from '../support/editor.js';
import { expect, test } from '../support/fixtures.js';
import { writePicture } from '../support/media.js';
import { illustrate } from './illustrate.js';
import { dusk, presenter, SHOT } from './scenes.js';

const JACKET = [44, 70, 170];

test('a compositor wires two keys, animates a mask, grades, and exports ProRes and a matte', async ({ launch, at }) => {
  mkdirSync(at('job/plate'), { recursive: true });
  const plate = presenter({ screen: [60, 200, 90], jacket: JACKET, falloff: 0.5, hasLooseHair: true });
  for (const frame of range(6))
    writePicture(at(`job/plate/hair.${1001 + frame}.png`), (x, y) => plate(x, y, frame), SHOT);
  let editor = await launch({ size: [1440, 900] });
  await editor.drop([writePicture(at('job/dusk.png'), dusk, SHOT), at('job/plate')]);
  await expect.poll(editor.layerNames).toEqual(['plate', 'dusk.png']);
  const collapse = (node) => editor.button('Collapse', node).click();

  await collapse(await editor.addEffect('Chroma Key'));
  const core = await editor.addEffect('Refine Matte');
  await editor.set('Choke', 8, core);
  await collapse(core);

  await editor.press('R');
  await editor.drag(await editor.onCanvas(0.82, 0.05), await editor.onCanvas(1.02, 1.02));
  const garbage = editor.node('Mask');
  await editor.button('More', garbage).click();
  await editor.button('Centre keyframe', garbage).click();
  await editor.press('End');
  await editor.settled();
  await editor.drag(await editor.onCanvas(0.92, 0.5), await editor.onCanvas(0.9, 0.5));
  await expect(editor.button('Keyframe at frame 5')).toBeVisible();
  await collapse(garbage);

  const edge = await editor.addEffect('Screen Key');
  await editor.button('More', edge).click();
  await edge.getByRole('combobox', { name: 'Input', exact: true }).selectOption('Source');
  await edge.getByRole('combobox', { name: 'Core' }).selectOption('Refine Matte');
  await editor.button('More', edge).click();
  await garbage.scrollIntoViewIfNeeded();
  await editor.drag(garbage.locator('[data-out]'), edge.locator('[data-input=garbage] span'));
  await editor.shows([0.9, 0.4], dusk(576, 144));
  await editor.shows([0.5, 0.9], JACKET);
  await edge.locator('.thumbnail').click();
  await editor.button('Matte').click();
  await illustrate(editor, 'composite-1-wires');
  await editor.button('Result').click();
  await collapse(edge);

  const jacket = await editor.addEffect('Selective HSV');
  await editor.button('Pick a range', jacket).click();
  await editor.page.locator('.picking.ready').waitFor();
  await editor.drag(await editor.onCanvas(0.45, 0.85), await editor.onCanvas(0.55, 0.95));
  await editor.set('Hue', 120, jacket);
  await editor.shows([0.5, 0.9], [JACKET[2], JACKET[0], JACKET[1]]);
  await illustrate(editor, 'composite-2-jacket');
  await collapse(jacket);

  await editor.button('Scopes').click();
  await editor.addEffect('Match Background');
  await editor.addEffect('Light Wrap');
  await editor.press('Escape', 'Home');
  await editor.settled();
  await illustrate(editor, 'composite-3-scopes');
  const graded = await editor.colorAt(0.5, 0.9);
  await editor.export('For my editor', at('shot.mov'));
  const movie = readPixels(at('shot.mov'));
  expect(movie).toMatchObject({ frames: 6, video: { codec_name: 'prores', profile: '4444' } });
  expectColor(movie.at(320, 324), graded, 4);
  expectColor(movie.at(576, 144, 5), dusk(576, 144), 4);

  await editor.layer('plate').locator('.name').hover();
  await editor.button('Solo', editor.layer('plate')).click();
  await editor.export('This frame', at('matte.png'), (dialog) =>
    dialog.getByRole('switch', { name: 'Matte only' }).click(),
  );
  const matte = readPng(at('matte.png'));
  expect(
    [
      [320, 170],
      [320, 320],
      [40, 40],
      [500, 300],
      [576, 200],
    ].map((point) => matte.at(...point)[0]),
  ).toEqual([255, 255, 0, 0, 0]);
  const acrossHair = range(280, 360).map((x) => matte.at(x, 70)[0]);
  expect(acrossHair.filter((alpha) => alpha > 20 && alpha < 235).length).toBeGreaterThan(10);

  await editor.press('ControlOrMeta+Z');
  await editor.saveAs(at('job/shot.keystack'));
  await editor.app.close();
  renameSync(at('job'), at('moved'));
  editor = await launch({ paths: [at('moved/shot.keystack')] });
  await editor.shows([0.5, 0.9], graded);
});
