import { fileLayer } from '../../support/command.js';
import { expect, test } from '../support/fixtures.js';
import { BLUE, GREEN, hex, onGreen, RED, writeClip, writePicture } from '../support/media.js';
import { group, keys, open, px, solid } from './scenes.js';

const keyFrames = (editor) =>
  editor
    .button(/^Keyframe at frame/)
    .evaluateAll((marks) => marks.map(({ ariaLabel }) => Number(ariaLabel.split(' ').pop())));

test('a fade follows its layer’s speed, with a trimmed start and on a still too', async ({ launch, at }) => {
  const clip = writeClip(at('red.mp4'), () => RED, { seconds: 5 });
  const opacity = keys([120 / 30, 1], [149 / 30, 0]);
  const editor = await open(launch, at('a.keystack'), [fileLayer(clip, { opacity })], { fps: 30, duration: 5 });
  await editor.tab('Layer');
  await editor.set('Speed', 200);
  await expect.poll(() => keyFrames(editor)).toEqual([60, 74]);
  await editor.press('ControlOrMeta+Z');
  await editor.goTo(30);
  await editor.press('[');
  await editor.set('Speed', 200);
  await expect.poll(() => keyFrames(editor)).toEqual([75, 89]);
  await editor.goTo(70);
  await editor.shows(px(0, 0), RED);

  await editor.press('Delete');
  await editor.command('New Text');
  await editor.button('Opacity keyframe').click();
  await editor.set('Speed', 50);
  await expect.poll(() => keyFrames(editor)).toEqual([140]);
});

test('a key that lies between frames is edited, not doubled', async ({ launch, at }) => {
  const layer = solid('red', RED, [0, 0], { start: 1.005, opacity: keys([0, 1], [0.7, 0]) });
  const editor = await open(launch, at('a.keystack'), [layer], { fps: 30 });
  await editor.tab('Layer');
  await editor.button('Keyframe at frame 51').dblclick();
  await expect(editor.button('Opacity keyframe')).toHaveAttribute('aria-pressed', 'true');
  await editor.set('Opacity', 40);
  await editor.press('ControlOrMeta+,');
  await editor.type(editor.page.getByRole('combobox', { name: 'Frame rate' }), 24);
  await editor.button('Done').click();
  await editor.button('Keyframe at frame 41').dblclick();
  await editor.set('Opacity', 20);
  const { opacity } = (await editor.saveAs(at('b.keystack'))).layers[0];
  expect(opacity.keys.map(({ value }) => value)).toEqual([1, 0.2]);
});

test('Pick and Auto set a key on a keyframed screen colour', async ({ launch, at }) => {
  const effects = [{ type: 'screen-key', params: { color: keys([0, '#20a030'], [3, '#30c050']) } }];
  const editor = await open(launch, at('a.keystack'), [fileLayer(writePicture(at('shot.png'), onGreen), { effects })]);
  await editor.goTo(10);
  await editor.button('Pick Screen').click();
  await editor.stage.locator('.picking.ready').waitFor();
  await editor.page.mouse.click(...(await editor.onCanvas(0.1, 0.5)));
  await editor.goTo(20);
  await editor.button('Auto').click();
  await expect.poll(() => keyFrames(editor)).toEqual([0, 10, 20, 30]);
  const { color, measured } = (await editor.saveAs(at('b.keystack'))).layers[0].effects[0].params;
  expect(color.keys.map(({ value }) => value)).toEqual(['#20a030', hex(GREEN), hex(GREEN), '#30c050']);
  expect(measured).toHaveLength(4);
});

test('Reset fits Chroma Key to the picture again', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [fileLayer(writePicture(at('shot.png'), onGreen))]);
  const threshold = editor.number('Threshold', await editor.addEffect('Chroma Key'));
  const fitted = await threshold.inputValue();
  expect(fitted).not.toBe('0.65');
  await editor.type(threshold, 1.5);
  await editor.command('Reset Node');
  await expect(threshold).toHaveValue(fitted);
});

test('keys and bars stay within reach, and a locked layer’s stay where they are', async ({ launch, at }) => {
  const layer = solid('red', RED, [0, 0], { out: 2, opacity: keys([0, 1], [1, 0.5]) });
  const editor = await open(launch, at('a.keystack'), [layer]);
  await editor.button('Keyframe at frame 10').click();
  await editor.command('Lock');
  await editor.dragBy(editor.button('Keyframe at frame 10'), [100, 0]);
  await editor.press('Delete');
  expect(await keyFrames(editor)).toEqual([0, 10]);
  await editor.command('Lock');

  await editor.goTo(30);
  await editor.press('[');
  await expect(editor.page.getByRole('alert')).toContainText('“red” ends before the playhead');
  await editor.dragBy(editor.button('Keyframe at frame 10'), [2000, 0]);
  await expect.poll(() => keyFrames(editor)).toEqual([0, 40]);
  await editor.dragBy(editor.layer('red').locator('.bar'), [2000, 0]);
  await editor.shows(px(0, 0), BLUE);
  await editor.press('End');
  await editor.shows(px(0, 0), RED);
  expect((await editor.saveAs(at('b.keystack'))).layers[0]).toMatchObject({
    start: expect.closeTo(3.9),
    in: 0,
    out: 2,
  });
});

test('pasted keys keep their spacing in a faster group, and say when they have nowhere to go', async ({
  launch,
  at,
}) => {
  const effects = [{ type: 'hsv', params: { hue: keys([0, 0], [1, 90]) } }];
  const editor = await open(launch, at('a.keystack'), [
    solid('plain', GREEN),
    group('Fast', [solid('graded', GREEN, [0, 0], { effects: [{ type: 'hsv' }] })], { speed: 2 }),
    solid('red', RED, [0, 0], { effects }),
  ]);
  await expect(editor.node('HSV').locator('.titles')).toContainText('Hue 0°');
  await editor.button('HSV · Hue').click();
  await editor.press('ControlOrMeta+C');
  await editor.select('plain');
  await editor.press('ControlOrMeta+V');
  await expect(editor.page.locator('.notice')).toContainText('select an unlocked layer that has the same node');
  await editor.select('graded');
  await editor.goTo(15);
  await editor.press('ControlOrMeta+V');
  await expect.poll(() => keyFrames(editor)).toEqual([0, 10, 15, 25]);
});

test('the playhead keeps its time when the rate changes, and when that is undone', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [solid('red', RED)], { fps: 30 });
  const timecode = editor.page.getByRole('textbox', { name: 'Timecode' });
  await editor.goTo('3.5s');
  await editor.press('ControlOrMeta+,');
  await editor.type(editor.page.getByRole('combobox', { name: 'Frame rate' }), 10);
  await editor.button('Done').click();
  await expect(timecode).toHaveValue('00:00:03:05');
  await editor.press('ControlOrMeta+Z');
  await expect(timecode).toHaveValue('00:00:03:15');
});
