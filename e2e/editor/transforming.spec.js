import { centreOf } from './support/editor.js';
import { expect, test } from './support/fixtures.js';
import { BLUE, GREEN, RED, writePicture } from './support/media.js';

const TILE = { width: 40, height: 40 };

test('several layers scale and turn as one, also in a flipped group, each in one undo step', async ({ launch, at }) => {
  const editor = await launch({
    paths: [
      writePicture(at('back.png'), () => BLUE),
      writePicture(at('red.png'), () => RED, TILE),
      writePicture(at('green.png'), () => GREEN, TILE),
    ],
  });
  await editor.shows([0.5, 0.5], GREEN);
  await editor.tab('Layer');
  await editor.set('Position X', -60);
  await editor.press('ControlOrMeta+G');
  await editor.button('Flip Horizontally').click();
  await editor.set('Position X', 120);
  await editor.select('red.png');
  await editor.set('Position X', -60);
  await editor.select('green.png', { modifiers: ['ControlOrMeta'] });
  await editor.shows([100 / 320, 0.5], RED);
  await editor.shows([220 / 320, 0.5], GREEN);

  await editor.drag(editor.grip('bottom-right'), await editor.onCanvas(200 / 320, 100 / 180), { holding: 'Alt' });
  await editor.shows([130 / 320, 0.5], RED);
  await editor.shows([190 / 320, 0.5], GREEN);
  await expect(editor.number('Scale X')).toHaveValue('50%');

  await editor.drag(editor.grip('turn'), await editor.onCanvas(0.9, 0.51), { holding: 'Shift' });
  await editor.shows([0.5, 60 / 180], RED);
  await editor.shows([0.5, 120 / 180], GREEN);
  await expect(editor.number('Rotation')).toHaveValue('-90°');

  await editor.press('ControlOrMeta+Z', 'ControlOrMeta+Z');
  await editor.shows([100 / 320, 0.5], RED);
  await editor.shows([220 / 320, 0.5], GREEN);
});

test('an animated position shows its path, whose keys can be dragged and gone to', async ({ launch, at }) => {
  const editor = await launch({
    paths: [writePicture(at('back.png'), () => BLUE), writePicture(at('red.png'), () => RED, TILE)],
  });
  await editor.shows([0.5, 0.5], RED);
  await editor.tab('Layer');
  await editor.button('Position keyframe').click();
  await editor.goTo('2s');
  // The first key lies under this press, and must stay where it is.
  await editor.drag(await editor.onCanvas(0.5, 0.5), await editor.onCanvas(0.75, 0.5));
  await expect(editor.page.getByRole('img', { name: 'Motion path' })).toBeVisible();
  const start = (await editor.onCanvas(0.5, 0.5)).map((side) => expect.closeTo(side, 0));
  expect(await centreOf(editor.grip('key-0'))).toEqual(start);

  await editor.drag(editor.grip('key-0'), await editor.onCanvas(0.25, 0.8));
  await editor.grip('key-0').dblclick();
  await editor.shows([0.22, 0.8], RED);
  const { keys } = (await editor.saveAs(at('path.keystack'))).layers[1].transform.position;
  expect(keys).toMatchObject([
    { time: 0, value: [-80, 54] },
    { time: 2, value: [80, 0] },
  ]);
});

test('the Layer tab takes the viewer’s grips back from a mask', async ({ launch, at }) => {
  const editor = await launch({ paths: [writePicture(at('red.png'), () => RED)] });
  await editor.shows([0.5, 0.5], RED);
  await editor.press('R');
  await editor.drag(await editor.onCanvas(0.3, 0.3), await editor.onCanvas(0.7, 0.7));
  await editor.tab('Layer');
  await editor.drag(await editor.onCanvas(0.5, 0.5), await editor.onCanvas(0.75, 0.5));
  await expect(editor.number('Position X')).toHaveValue('80 px');
});
