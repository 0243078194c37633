import { readPng } from '../support/command.js';
import { readPixels } from '../support/ffmpeg.js';
import { expectColor } from './support/editor.js';
import { expect, test } from './support/fixtures.js';
import { BLUE, GREEN, hex, isInSubject, RED, writePicture } from './support/media.js';

const MIDDLE = [0.5, 0.5];
const CLEAR = [0, 0, 0, 0];

test('a layer is picked through clear pixels, moved, scaled, turned, flipped and cropped', async ({ launch, at }) => {
  const halves = (x, y) => (!isInSubject(x, y) ? CLEAR : x < 160 ? RED : GREEN);
  const editor = await launch({
    paths: [writePicture(at('back.png'), () => BLUE), writePicture(at('cut.png'), halves)],
  });
  await editor.shows([0.45, 0.5], RED);
  await editor.page.mouse.click(...(await editor.onCanvas(0.1, 0.5)));
  await expect(editor.layer('back.png')).toHaveAttribute('aria-current', 'true');
  await editor.page.mouse.click(...(await editor.onCanvas(0.45, 0.5)));
  await expect(editor.layer('cut.png')).toHaveAttribute('aria-current', 'true');
  await editor.tab('Layer');

  await editor.drag(await editor.onCanvas(0.45, 0.5), await editor.onCanvas(0.7, 0.55), { holding: 'Shift' });
  await expect(editor.number('Position X')).toHaveValue('80 px');
  await expect(editor.number('Position Y')).toHaveValue('0 px');
  await editor.shows([0.7, 0.5], RED);
  await editor.press('Shift+ArrowDown', 'ArrowUp');
  await expect(editor.number('Position Y')).toHaveValue('9 px');
  await editor.settled();
  // Two pixels from the centre, it snaps there.
  await editor.drag(await editor.onCanvas(0.7, 0.55), await editor.onCanvas(0.455, 0.505));
  await expect(editor.number('Position X')).toHaveValue('0 px');
  await expect(editor.number('Position Y')).toHaveValue('0 px');
  await editor.settled();

  await editor.drag(editor.grip('bottom-right'), await editor.onCanvas(0.75, 0.75), { holding: 'Alt' });
  await expect(editor.number('Scale Y')).toHaveValue('50%');
  await editor.shows([0.42, 0.5], BLUE);
  await editor.drag(editor.grip('turn'), await editor.onCanvas(0.9, 0.52), { holding: 'Shift' });
  await editor.shows([0.5, 0.45], RED);
  await editor.button('Flip Vertically').click();
  await editor.shows([0.5, 0.45], GREEN);
  await editor.command('Reset Transform');
  await editor.shows([0.42, 0.5], RED);

  await editor.press('C');
  await editor.drag(editor.grip('left'), await editor.onCanvas(0.5, 0.5));
  await editor.shows([0.45, 0.5], BLUE);
  await expect(editor.number('Crop left')).toHaveValue('160 px');

  await editor.press('V', 'ControlOrMeta+A');
  await editor.drag(await editor.onCanvas(0.2, 0.5), await editor.onCanvas(0.2, 0.8));
  await expect(editor.number('Position Y')).toHaveValue('54 px');
  const { layers } = await editor.saveAs(at('moved.keystack'));
  expect(layers.map(({ transform }) => transform.position)).toEqual([
    [0, 54],
    [0, 54],
  ]);
});

test('the viewer zooms at the pointer, and shows backdrops, channels, a wipe and a readout', async ({ launch, at }) => {
  const editor = await launch({
    paths: [writePicture(at('cut.png'), (x, y) => (isInSubject(x, y) ? RED : CLEAR))],
    flags: ['--force-device-scale-factor=2'],
  });
  await editor.shows(MIDDLE, RED);
  await editor.button('Backdrop').click();
  await editor.chooseFromMenu('Magenta');
  await editor.shows([0.1, 0.3], [255, 0, 255]);
  await editor.button('Channel').click();
  await editor.chooseFromMenu('Green');
  await editor.shows(MIDDLE, Array(3).fill(RED[1]));
  await editor.button('Channel').click();
  await editor.chooseFromMenu('Colour');

  await editor.set('Value', 0.5, await editor.addEffect('HSV'));
  await editor.press('W');
  await editor.shows([0.45, 0.5], RED);
  await editor.shows(
    [0.55, 0.5],
    RED.map((byte) => byte / 2),
  );
  await editor.press('W');

  const pointer = await editor.onCanvas(140.5 / 320, 70.5 / 180);
  await editor.page.mouse.move(...pointer);
  const readout = editor.page.getByLabel('Pixel under the pointer');
  await expect(readout).toHaveText(new RegExp(`140, 70\\s+${hex(RED.map((byte) => byte / 2))}\\s+α 1.00`, 'i'));
  await editor.page.mouse.wheel(0, -400);
  await expect(editor.button('Zoom')).not.toContainText('Fit');
  expectColor(await editor.onCanvas(140.5 / 320, 70.5 / 180), pointer, 2);

  // At 100% a pixel of the picture is one pixel of the screen, which here is half a CSS pixel.
  await editor.press('F', 'ControlOrMeta+1');
  await expect.poll(async () => (await editor.stage.locator('.frame').boundingBox()).width).toBe(160);
});

test('the viewer and exports agree on an animated group, text and adjustment layer', async ({ launch, at }) => {
  const editor = await launch({ paths: [writePicture(at('back.png'), (x, y) => [x / 2, y, 160])] });
  await editor.shows([0.5, 0.5], [80, 90, 160]);
  await editor.press('ControlOrMeta+,');
  await editor.set('Length', 1);
  await editor.button('Done').click();

  await editor.command('New Gradient');
  await editor.set('Width', 100);
  await editor.press('ControlOrMeta+T');
  await editor.page.keyboard.type('Hi 文');
  await editor.set('Size', 48);
  await editor
    .layer('Gradient')
    .locator('.name')
    .click({ modifiers: ['Shift'] });
  await editor.press('ControlOrMeta+G');
  await editor.button('Position keyframe').click();
  await editor.goTo(20);
  await editor.set('Position X', 80);
  await editor.set('Saturation', 2, await editor.addEffect('HSV'));
  await editor.command('New Adjustment');
  await editor.set('Hue', 120, await editor.addEffect('HSV'));
  await editor.shows([0.1, 0.5], [160, 16, 90]);

  await editor.goTo(10);
  await editor.press('Escape', 'Escape', 'ControlOrMeta+1');
  await editor.settled();
  await editor.page.screenshot({ path: at('viewer.png'), clip: await editor.stage.locator('.frame').boundingBox() });
  await editor.export('This frame', at('frame.png'));
  const [viewer, frame] = [readPng(at('viewer.png')), readPng(at('frame.png'))];
  expect([frame.width, frame.height]).toEqual([viewer.width, viewer.height]);
  expect(
    frame.data.reduce((most, byte, index) => Math.max(most, Math.abs(byte - viewer.data[index])), 0),
  ).toBeLessThanOrEqual(1);
  expect(
    frame.data.filter((_, index) => index % 4 === 0 && frame.data.readUInt32LE(index) === 2 ** 32 - 1).length,
  ).toBeGreaterThan(200);

  await editor.export('Image sequence', at('big.png'), async (dialog) => {
    await editor.set('Size', 200, dialog);
    await editor.type(dialog.getByRole('combobox', { name: 'Frame rate' }), 6);
  });
  const big = readPixels(at('big-0002.png'));
  expect(big.width).toBe(640);
  for (const [x, y] of [
    [20, 20],
    [145, 20],
    [155, 20],
    [200, 160],
    [245, 160],
    [255, 160],
  ])
    expectColor(big.at(2 * x, 2 * y), frame.at(x, y));
});
