import { writeFileSync } from 'node:fs';
import { centreOf } from './support/editor.js';
import { expect, test } from './support/fixtures.js';
import { BLUE, GREEN, RED, writePicture } from './support/media.js';

const [CORNER, MIDDLE] = [
  [0.1, 0.2],
  [0.5, 0.5],
];
const inverse = (color) => color.map((byte) => 255 - byte);

test('masks are drawn, reshaped, subtracted and wired into another node', async ({ launch, at }) => {
  const editor = await launch({
    paths: [writePicture(at('back.png'), () => BLUE), writePicture(at('front.png'), () => RED)],
  });
  await editor.shows(CORNER, RED);
  await editor.press('M');
  await editor.drag(await editor.onCanvas(0.25, 0.1), await editor.onCanvas(0.75, 0.9));
  await editor.shows([0.28, 0.15], BLUE);
  await editor.shows(MIDDLE, RED);
  await editor.drag(editor.grip('right'), await editor.onCanvas(0.95, 0.5));
  await editor.shows([0.85, 0.45], RED);

  await editor.press('P');
  for (const point of [
    [0.4, 0.3],
    [0.6, 0.3],
    [0.6, 0.7],
    [0.4, 0.7],
  ])
    await editor.page.mouse.click(...(await editor.onCanvas(...point)));
  await editor.grip('point-0').click({ modifiers: ['Alt'] });
  await editor.shows(MIDDLE, BLUE);
  await editor.shows([0.65, 0.5], RED);
  await editor.page.mouse.click(...(await editor.onCanvas(0.6, 0.5)));
  await editor.drag(editor.grip('point-2'), await editor.onCanvas(0.8, 0.5));
  await editor.shows([0.65, 0.5], BLUE);
  await editor.button('Path keyframe').click();
  await editor.goTo('2s');
  await editor.settled();
  await editor.drag(await editor.onCanvas(0.5, 0.5), await editor.onCanvas(0.3, 0.5));
  await editor.goTo('1s');
  await editor.shows([0.32, 0.5], BLUE);
  await editor.shows([0.28, 0.5], RED);
  await editor.press('Delete');

  const invert = await editor.addEffect('Invert');
  await editor.shows(MIDDLE, inverse(RED));
  await editor.drag(editor.node('Mask').locator('[data-out]'), invert.locator('.thumbnail'));
  await editor.shows(CORNER, RED);
  await editor.shows(MIDDLE, inverse(RED));
  await expect(editor.page.locator('.wires path')).toHaveCount(1);

  await editor.drag(invert.locator('[data-input=matte] .port'), editor.layer('back.png').locator('.name'));
  await expect(invert.getByRole('combobox', { name: 'Limit to' }).locator(':checked')).toHaveText('Layer: back.png');
  await editor.drag(invert.locator('[data-out]'), editor.node('Mask').locator('.thumbnail'));
  await expect(editor.page.getByRole('alert')).toContainText('loop');
});

test('curves, wheels, levels and a dropped LUT change the picture, and the scopes follow', async ({ launch, at }) => {
  const editor = await launch({ paths: [writePicture(at('grey.png'), () => [128, 128, 128])] });
  await editor.shows(MIDDLE, [128, 128, 128]);
  const curves = await editor.addEffect('Curves');
  await editor.button('Red', curves).click();
  const graph = curves.getByRole('group', { name: 'Red curve' });
  await editor.dragBy(graph, [0, -(await graph.boundingBox()).height / 4]);
  await editor.shows(MIDDLE, [191, 128, 128]);

  await editor.button('Scopes').click();
  await editor.button('Parade').click();
  const tracedLevels = (canvas) =>
    [0, 1, 2].map((third) => {
      const { data } = canvas.getContext('2d').getImageData(((third + 0.5) * canvas.width) / 3, 0, 1, canvas.height);
      return 255 - Math.floor(data.findIndex((byte, index) => index % 4 === third && byte > 0) / 4);
    });
  const parade = editor.page.getByRole('img', { name: 'Parade' }).locator('canvas');
  await expect.poll(() => parade.evaluate(tracedLevels)).toEqual([expect.closeTo(191, -0.8), 128, 128]);
  await editor.press('Delete');
  await expect.poll(() => parade.evaluate(tracedLevels)).toEqual([128, 128, 128]);

  const histogram = (await editor.addEffect('Levels')).getByRole('img');
  const [[x, y], { width }] = [await centreOf(histogram), await histogram.boundingBox()];
  await editor.drag([x + width * 0.45, y], [x + width / 4, y]);
  await editor.shows(MIDDLE, Array(3).fill(128 / 0.75));
  await editor.press('Delete');

  await editor.dragBy(editor.button('Gain tint', await editor.addEffect('Colour Wheels')), [60, 0]);
  await expect.poll(async () => (([red, green]) => red - green)(await editor.colorAt(...MIDDLE))).toBeGreaterThan(10);
  await editor.press('Delete');

  writeFileSync(at('bad.cube'), 'LUT_1D_SIZE 2\n0 0 0\nnot a colour\n');
  writeFileSync(at('flat.cube'), `LUT_1D_SIZE 2\n${`${GREEN.map((byte) => byte / 255).join(' ')}\n`.repeat(2)}`);
  await editor.drop([at('bad.cube'), at('flat.cube')], editor.layer('grey.png'));
  await expect(editor.page.getByRole('alert')).toContainText(/bad\.cube.*line 3/);
  await editor.shows(MIDDLE, GREEN);
  expect(await editor.nodeNames()).toEqual(['Source', 'LUT', 'Output']);
});
