import { writeFileSync } from 'node:fs';
import { writePsdBuffer } from 'ag-psd';
import { range } from 'es-toolkit';
import { expect, test } from './support/fixtures.js';
import { BLUE, greyOfFrame, onGreen, RED, SIZE, writeClip, writePicture } from './support/media.js';

const MIDDLE = [0.5, 0.5];

test('numbered pictures are offered as a sequence, a long clip as more time, and levels can be overridden', async ({
  launch,
  at,
}) => {
  const editor = await launch();
  await editor.answer(range(3).map((frame) => writePicture(at(`walk_${9 + frame}.png`), () => greyOfFrame(frame))));
  await editor.button('Import…').click();
  await expect(editor.layers).toHaveCount(3);
  await editor.button('Play as a sequence').click();
  await expect(editor.layers).toHaveCount(1);
  await editor.press('End');
  await editor.shows(MIDDLE, greyOfFrame(2));
  await editor.button('Source settings').click();
  await editor.type(editor.page.getByRole('combobox', { name: 'Frame rate' }), 15);
  await editor.shows(MIDDLE, greyOfFrame(1));

  await editor.drop([writeClip(at('black.mp4'), () => [0, 0, 0])]);
  await editor.button('Lengthen the project').click();
  await editor.press('End');
  await expect(editor.page.getByRole('textbox', { name: 'Timecode' })).toHaveValue('00:00:01:29');
  await editor.button('Source settings').click();
  await editor.page.getByRole('combobox', { name: 'Range' }).selectOption('Full');
  await editor.shows(MIDDLE, [16, 16, 16], 1);
});

test('a PSD opens as layers, and the export dialog warns before transparency is lost', async ({ launch, at }) => {
  const filled = (color, { width, height }) => ({
    width,
    height,
    data: Uint8ClampedArray.from(range(width * height).flatMap(() => [...color, 255])),
  });
  const children = [
    { name: 'Sky', imageData: filled(BLUE, SIZE) },
    { name: 'Sun', left: 240, top: 20, imageData: filled(RED, { width: 40, height: 40 }) },
  ];
  writeFileSync(at('art.psd'), writePsdBuffer({ ...SIZE, children }));
  const editor = await launch({ paths: [at('art.psd')] });
  await expect.poll(editor.layerNames).toEqual(['art.psd', 'Sun', 'Sky']);
  await editor.shows([260 / 320, 40 / 180], RED);
  await editor.shows(MIDDLE, BLUE);

  await editor.button('Hide', editor.layer('Sky')).click();
  await editor.press('ControlOrMeta+E');
  await editor.page.getByRole('radio', { name: 'For the web MP4' }).check();
  await expect(editor.page.getByRole('note')).toContainText('no transparency');
  await editor.page.getByRole('radio', { name: 'For my editor' }).check();
  await expect(editor.page.getByRole('note')).toHaveCount(0);
});

test('a screen that was dropped under its background comes to the front when it is keyed, in one step', async ({
  launch,
  at,
}) => {
  const editor = await launch({
    paths: [writePicture(at('actor.png'), onGreen), writePicture(at('wall.png'), () => [150, 140, 130])],
  });
  await editor.button('Remove background').click();
  await editor.shows([0.1, 0.2], [150, 140, 130]);
  await editor.shows(MIDDLE, RED);
  await editor.press('ControlOrMeta+Z');
  expect(await editor.layerNames()).toEqual(['wall.png', 'actor.png']);
  await expect(editor.node('Screen Key')).toHaveCount(0);
});

test('several screens are offered one at a time, from the top', async ({ launch, at }) => {
  const editor = await launch({ paths: ['under.png', 'over.png'].map((name) => writePicture(at(name), onGreen)) });
  const offers = editor.page.locator('.notice');
  await expect(offers).toHaveText([/over\.png/]);
  await editor.button('Remove background').click();
  await expect(offers).toHaveText([/under\.png/]);
});
