import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';
import { BLUE, RED, writePicture } from './support/media.js';

const MIDDLE = [0.5, 0.5];

test('effects and layers are copied and pasted, and so is a picture from another program', async ({ launch, at }) => {
  const paths = ['a', 'b', 'c'].map((name) => writePicture(at(`${name}.png`), () => RED));
  const editor = await launch({ paths });
  await editor.shows(MIDDLE, RED);
  await editor.set('Hue', 120, await editor.addEffect('HSV'));
  await editor.press('ControlOrMeta+Shift+C');
  await editor.select('a.png');
  await editor.select('b.png', { modifiers: ['ControlOrMeta'] });
  await editor.press('ControlOrMeta+V');
  await expect(editor.node('HSV')).toBeVisible();
  await editor.press('ControlOrMeta+C', 'ControlOrMeta+V');
  await expect(editor.page.locator('[data-layer][aria-label="a.png"]')).toHaveCount(2);

  const bytes = [...readFileSync(writePicture(at('copied.png'), () => BLUE))];
  await editor.page.evaluate((copied) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(copied)], 'image.png'));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, bytes);
  await editor.shows(MIDDLE, BLUE);
  const { layers } = await editor.saveAs(at('pasted.keystack'));
  expect(layers.map(({ effects }) => effects[0]?.params.hue)).toEqual([120, 120, 120, 120, 120, undefined]);
  expect(layers.at(-1).source.path).toMatch(/^pasted pictures\//);
  expect([...readFileSync(at(layers.at(-1).source.path))]).toEqual(bytes);
});

test('numbers scrub, step and cancel; panels remember their size; all is named and in the menus', async ({
  launch,
  at,
}) => {
  let editor = await launch({ paths: [writePicture(at('a.png'), () => RED)] });
  await editor.shows(MIDDLE, RED);
  const hue = editor.number('Hue', await editor.addEffect('HSV'));
  await editor.dragBy(hue, [-30, 0]);
  await expect(hue).toHaveValue('-30°');
  await hue.click();
  await editor.press('Shift+ArrowUp', 'ArrowUp');
  await hue.fill('77');
  await editor.press('Escape');
  await expect(hue).toHaveValue('-19°');

  // A tooltip closes when another test's window takes the focus.
  await expect(async () => {
    await editor.stage.hover();
    await editor.button('Commands').hover();
    await expect(editor.page.getByRole('tooltip')).toHaveText(/Search Commands.*K/, { timeout: 3000 });
  }).toPass();
  await editor.press('?');
  await expect(editor.page.getByRole('dialog')).toContainText('Split at Playhead');
  await editor.press('Escape');

  for (const tab of ['Effects', 'Layer']) {
    await editor.tab(tab);
    const controls = await editor.page.locator('body').ariaSnapshot();
    expect(controls.match(/- (button|slider|spinbutton|textbox|combobox|switch|separator)(?! ").*/g)).toBeNull();
  }
  await editor.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('layer.add.solid').click({}));
  await editor.shows(MIDDLE, [128, 128, 128]);

  const panelWidth = async () => (await editor.page.getByRole('complementary').boundingBox()).width;
  const before = await panelWidth();
  await editor.dragBy(editor.page.getByRole('separator', { name: 'Node panel width' }), [-80, 0]);
  await editor.answer('Don’t Save');
  await editor.app.close();
  editor = await launch();
  await expect.poll(panelWidth).toBe(before + 80);

  await editor.button('Try the sample').click();
  await expect.poll(editor.layerNames).toEqual(['Title', 'balloon.png', 'valley.png']);
  await editor.button('Matte').click();
  await editor.shows([0.3, 0.3], [255, 255, 255]);
  await editor.shows([0.6, 0.6], [0, 0, 0]);
});
