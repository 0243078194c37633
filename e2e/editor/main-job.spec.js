import { readFileSync, writeFileSync } from 'node:fs';
import { readPng } from '../support/command.js';
import { readPixels, readSound } from '../support/ffmpeg.js';
import { expectColor } from './support/editor.js';
import { expect, test } from './support/fixtures.js';
import { BLUE, GREEN, hex, loudness, onGreen, RED, TONE, writeClip, writePicture } from './support/media.js';

const [CORNER, MIDDLE] = [
  [0.1, 0.2],
  [0.5, 0.5],
];
/** A turn of 120° moves red to green, green to blue and blue to red. */
const turned = ([red, green, blue]) => [blue, red, green];

test('drop, key, grade, play, save, reopen and export', async ({ launch, at }) => {
  const files = [writePicture(at('street.png'), () => BLUE), writeClip(at('talent.mp4'), onGreen, { sound: TONE })];
  let editor = await launch();
  await expect(editor.page.getByText('Drop pictures, video or sound here')).toBeVisible();
  await editor.drop(files);
  await expect.poll(editor.layerNames).toEqual(['talent.mp4', 'street.png']);
  await expect(editor.page.getByRole('banner')).toContainText('320 × 180 · 10 fps');
  await editor.shows(CORNER, GREEN);

  await editor.addEffect('Chroma Key');
  await editor.shows(CORNER, BLUE);
  await editor.set('Hue', '360/3', await editor.addEffect('HSV'));
  await editor.shows(MIDDLE, turned(RED));
  expect(await editor.nodeNames()).toEqual(['Source', 'Chroma Key', 'HSV', 'Output']);

  await editor.press('Space');
  await expect(editor.page.getByRole('textbox', { name: 'Timecode' })).toHaveValue(/00:00:01:/);
  await editor.press('Space');

  expect(await editor.title()).toBe('• Untitled – Keystack');
  const saved = await editor.saveAs(at('shot.keystack'));
  expect(saved.layers.map(({ source }) => source.path)).toEqual(['street.png', 'talent.mp4']);
  expect(await editor.title()).toBe('shot – Keystack');
  await editor.app.close();

  editor = await launch();
  await editor.button('shot').click();
  await editor.shows(MIDDLE, turned(RED));
  await editor.button('Matte').click();
  await editor.shows(MIDDLE, [255, 255, 255]);
  await editor.shows(CORNER, [0, 0, 0]);

  // The matte is still on show, and must not reach the file.
  await editor.export('For the web MP4', at('shot.mp4'));
  const video = readPixels(at('shot.mp4'));
  expect(video).toMatchObject({ width: 320, height: 180, frames: 20 });
  expectColor(video.at(30, 30, 15), BLUE, 4);
  expectColor(video.at(160, 90, 15), turned(RED), 5);
  expect(loudness(readSound(at('shot.mp4')), 0.5, 1.5)).toBeCloseTo(0.5 / Math.SQRT2, 1);
  expect((await editor.dialogs()).revealed).toEqual([at('shot.mp4')]);

  await editor.export('This frame', at('frame.png'));
  expect(readPng(at('frame.png')).at(30, 30)).toEqual([...BLUE, 255]);
});

test('nodes are bypassed, viewed, reordered and undone a gesture at a time', async ({ launch, at }) => {
  const editor = await launch({
    paths: [writePicture(at('back.png'), () => BLUE), writePicture(at('front.png'), onGreen)],
  });
  await editor.shows(CORNER, GREEN);
  const key = await editor.addEffect('Chroma Key');
  const hsv = await editor.addEffect('HSV');

  const slider = hsv.getByRole('slider', { name: 'Value' });
  await editor.dragBy(slider, [-200, 0], { steps: 8 });
  await editor.shows(MIDDLE, [0, 0, 0]);
  await editor.press('ControlOrMeta+Z');
  await editor.shows(MIDDLE, RED);
  await editor.press('ControlOrMeta+Shift+Z');
  await editor.shows(MIDDLE, [0, 0, 0]);

  await key.hover();
  await editor.button('View this node', key).click();
  await editor.shows(MIDDLE, RED);
  await editor.button('Result').click();
  await hsv.getByRole('switch', { name: 'Enabled' }).click();
  await editor.shows(MIDDLE, RED);
  await editor.press('B');
  await editor.command('Reset Node');
  await editor.set('Hue', 120, hsv);

  // Above the key, the turn changes the screen's colour, so the key finds nothing to remove.
  await editor.drag(hsv.locator('.thumbnail'), editor.node('Source').locator('.thumbnail'));
  expect(await editor.nodeNames()).toEqual(['Source', 'HSV', 'Chroma Key', 'Output']);
  await editor.shows(CORNER, turned(GREEN));

  // The eyedropper reads what enters the node.
  await editor.button('Pick Colour', key).click();
  await editor.page.locator('.picking.ready').hover({ position: { x: 300, y: 200 } });
  await expect(editor.page.getByRole('img', { name: 'Magnifier' })).toBeVisible();
  await editor.drag(await editor.onCanvas(0.1, 0.1), await editor.onCanvas(0.2, 0.3));
  await expect(editor.button(`Colour: ${hex(turned(GREEN))}`, key)).toBeVisible();
  await editor.shows(CORNER, BLUE);

  await editor.press('ControlOrMeta+D');
  await expect(editor.node('Chroma Key')).toHaveCount(2);
  await editor.press('Delete', 'Delete');
  expect(await editor.nodeNames()).toEqual(['Source', 'HSV', 'Chroma Key', 'Output']);
  await expect(editor.layers).toHaveCount(2);
});

test('layers are reordered, hidden, soloed, locked, renamed and blended', async ({ launch, at }) => {
  const editor = await launch({ paths: [writePicture(at('a.png'), () => BLUE), writePicture(at('b.png'), () => RED)] });
  await editor.shows(MIDDLE, RED);
  const { x, y, height } = await editor.layer('a.png').boundingBox();
  await editor.drag(editor.layer('b.png').locator('.name'), [x + 120, y + height - 4]);
  expect(await editor.layerNames()).toEqual(['a.png', 'b.png']);
  await editor.shows(MIDDLE, BLUE);

  await editor.button('Hide', editor.layer('a.png')).click();
  await editor.shows(MIDDLE, RED);
  await editor.button('Show', editor.layer('a.png')).click();
  await editor.select('b.png');
  await editor.button('Solo', editor.layer('b.png')).click();
  await editor.shows(MIDDLE, RED);
  await editor.button('Solo', editor.layer('b.png')).click();
  await editor.button('Lock', editor.layer('b.png')).click();
  await editor.press('Delete');
  await expect(editor.layers).toHaveCount(2);

  await editor.select('a.png');
  await editor.press('F2');
  await editor.type(editor.page.getByRole('textbox', { name: 'Name' }), '<b>Sky</b>');
  await expect(editor.layer('<b>Sky</b>')).toContainText('<b>Sky</b>');
  await editor.tab('Layer');
  await editor.page.getByRole('combobox', { name: 'Blend' }).selectOption('Multiply');
  await editor.set('Opacity', 50);
  await editor.shows(
    MIDDLE,
    RED.map((below, channel) => (below + (below * BLUE[channel]) / 255) / 2),
  );
});

test('a broken file is named and the rest of its drop loads; closing asks', async ({ launch, at }) => {
  const good = writePicture(at('good.png'), () => RED);
  writeFileSync(at('torn.png'), readFileSync(good).subarray(0, 40));
  const editor = await launch();
  await editor.drop([at('torn.png'), good]);
  await expect(editor.page.getByRole('alert')).toContainText('torn.png');
  expect(await editor.layerNames()).toEqual(['good.png']);

  const close = () => editor.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await editor.answer('Cancel');
  await close();
  await expect.poll(async () => (await editor.dialogs()).asked).toEqual(['Save the changes to “Untitled”?']);
  await editor.answer('Save', at('kept'));
  await Promise.all([editor.app.waitForEvent('close'), close()]);
  expect(JSON.parse(readFileSync(at('kept.keystack'), 'utf8')).layers).toHaveLength(1);
});
