import { fileLayer } from '../../support/command.js';
import { centreOf } from '../support/editor.js';
import { expect, test } from '../support/fixtures.js';
import { BLUE, GREEN, RED, writePicture } from '../support/media.js';
import { at as placedAt, group, keys, open, px, showsAll, solid } from './scenes.js';

const clickAt = async (editor, x, y) => editor.page.mouse.click(...(await editor.onCanvas(...px(x, y))));

test('a cropped layer flips, turns, fits and fills about what is left of it', async ({ launch, at }) => {
  const picture = writePicture(at('halves.png'), (x) => (x < 260 ? RED : GREEN));
  const editor = await open(launch, at('a.keystack'), [
    fileLayer(picture, { crop: { left: 200, top: 60, bottom: 60 } }),
  ]);
  await editor.tab('Layer');
  await editor.button('Flip Horizontally').click();
  await showsAll(editor, [px(60, 10), GREEN], [px(140, 10), RED], [px(-100, 10), BLUE]);
  await editor.press('ControlOrMeta+Z');
  await editor.set('Rotation', 90);
  await showsAll(editor, [px(110, -40), RED], [px(110, 40), GREEN], [px(60, 0), BLUE]);
  await editor.button('Fit').click();
  await showsAll(editor, [px(35, -80), RED], [px(-35, 80), GREEN], [px(55, 10), BLUE]);
  await editor.button('Fill').click();
  await showsAll(editor, [px(-150, -80), RED], [px(150, 80), GREEN]);
});

for (const [name, transform] of Object.entries({
  turned: { rotation: 45 },
  slanted: { rotation: 45, scale: [2, 1] },
})) {
  test(`a box and an ellipse on a ${name} layer are the shapes that were dragged`, async ({ launch, at }) => {
    const editor = await open(launch, at('a.keystack'), [solid('red', RED, [400, 400], { transform })]);
    for (const [tool, corner] of [
      ['R', RED],
      ['M', BLUE],
    ]) {
      await editor.press(tool);
      await editor.drag(await editor.onCanvas(...px(-60, -60)), await editor.onCanvas(...px(60, 60)));
      await expect(editor.node('Mask')).toHaveCount(1);
      await showsAll(editor, [px(52, 52), corner], [px(-52, 52), corner], [px(54, 15), RED], [px(68, 15), BLUE]);
      await editor.press('ControlOrMeta+Z');
    }
  });
}

test('left-aligned text grows to the right and downwards', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [
    { source: { type: 'text', text: 'Hi', size: 20, align: 'left' } },
  ]);
  const [corner, right] = [await centreOf(editor.grip('top-left')), await centreOf(editor.grip('right'))];
  await editor.tab('Layer');
  await editor.page.getByRole('textbox', { name: 'Text', exact: true }).fill('Hi there\nand more');
  await expect.poll(async () => (await centreOf(editor.grip('right')))[0]).toBeGreaterThan(right[0] + 40);
  await editor.settled();
  expect(await centreOf(editor.grip('top-left'))).toEqual(corner.map((side) => expect.closeTo(side, 0)));
});

test('the keyboard acts on the pen’s points, while drawing and after', async ({ launch, at }) => {
  const editor = await launch({ paths: [writePicture(at('red.png'), () => RED)] });
  await editor.shows(px(0, 0), RED);
  const points = editor.page.locator('[data-grip^=point-]');
  await editor.press('P');
  for (const point of [
    [-60, -60],
    [60, -60],
    [60, 60],
    [-60, 60],
    [-100, 0],
  ])
    await clickAt(editor, ...point);
  await editor.press('ControlOrMeta+Z', 'ControlOrMeta+Z', 'ControlOrMeta+Shift+Z', 'ControlOrMeta+K');
  await editor.page.keyboard.type('ab');
  await editor.press('Backspace');
  await expect(editor.page.getByRole('dialog').getByRole('combobox')).toHaveValue('a');
  await editor.press('Escape');
  await expect(points).toHaveCount(4);
  await editor.press('Enter');

  await editor.grip('point-1').click();
  await editor.press('Shift+ArrowRight');
  await editor.grip('point-3').click();
  await editor.press('Delete', 'Delete');
  const [layer] = (await editor.saveAs(at('a.keystack'))).layers;
  const near = (...numbers) => numbers.map((number) => expect.closeTo(number, -0.3));
  expect(layer.effects[0].params.path.filter((_, index) => index % 6 < 2)).toEqual(near(100, 30, 230, 30, 220, 150));
  expect(layer.transform.position).toEqual([0, 0]);
});

test('Delete takes the curve point or the variant that was touched', async ({ launch, at }) => {
  const effects = [{ type: 'curves', params: { master: [0, 0, 0.5, 0.8, 1, 1] } }];
  const variants = [{ name: 'One' }, { name: 'Two' }];
  const editor = await open(launch, at('a.keystack'), [solid('red', RED, [0, 0], { effects })], { variants });
  await editor.button('Point at 0.5, 0.8').click();
  await editor.press('ArrowDown');
  await expect(editor.button('Point at 0.5, 0.79')).toBeVisible();
  await editor.press('Delete', 'Delete');
  await editor.button('One').click();
  await editor.press('Delete', 'Delete');
  const saved = await editor.saveAs(at('b.keystack'));
  expect(saved.layers[0].effects[0].params.master).toEqual([0, 0, 1, 1]);
  expect(saved.variants.map(({ name }) => name)).toEqual(['Two']);
});

test('a typed value goes to every selected layer, Shift deselects, and Crop moves nothing', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [
    solid('green', GREEN, [40, 40], placedAt(-80, 0)),
    solid('red', RED, [40, 40], placedAt(80, 0)),
  ]);
  const shiftClick = async (x, y) => {
    await editor.page.keyboard.down('Shift');
    await clickAt(editor, x, y);
    await editor.page.keyboard.up('Shift');
  };
  await shiftClick(-80, 0);
  await expect(editor.layer('green')).toHaveAttribute('aria-current', 'true');
  await editor.tab('Layer');
  await editor.set('Position Y', 50);
  await showsAll(editor, [px(-80, 50), GREEN], [px(80, 50), RED]);
  await shiftClick(80, 50);
  await expect(editor.layer('red')).toHaveAttribute('aria-current', 'false');

  await editor.press('Escape', 'C');
  await editor.drag(await editor.onCanvas(...px(80, 50)), await editor.onCanvas(...px(85, 55)));
  await expect(editor.layer('red')).toHaveAttribute('aria-current', 'true');
  expect((await editor.saveAs(at('b.keystack'))).layers[1].transform.position).toEqual([80, 50]);
});

for (const [name, rotation, groupRotation] of [
  ['turned', 90, 0],
  ['turning', keys([0, 90], [1, 0]), 0],
  ['in a turned group', 60, 30],
]) {
  test(`a cropped layer that is ${name} flips along the screen’s axes`, async ({ launch, at }) => {
    const picture = writePicture(at('corner.png'), (x, y) => (x < 180 && y < 90 ? RED : GREEN));
    const crop = { left: 140, right: 100, top: 60, bottom: 60 };
    const layer = fileLayer(picture, { name: 'tile', crop, transform: { rotation } });
    const editor = await open(launch, at('a.keystack'), [
      group('Group', [layer], { transform: { rotation: groupRotation } }),
    ]);
    await editor.select('tile');
    await showsAll(editor, [px(25, -15), RED], [px(-25, -15), GREEN]);
    await editor.command('Flip Horizontally');
    await showsAll(editor, [px(-25, -15), RED], [px(25, -15), GREEN], [px(25, 55), GREEN], [px(0, -25), BLUE]);
    await editor.command('Flip Vertically');
    await showsAll(editor, [px(-25, 55), RED], [px(-25, -15), GREEN], [px(0, 65), BLUE]);
  });
}
