import { readFileSync } from 'node:fs';
import { attempt, fileLayer, keystack, readPng } from '../../support/command.js';
import { expectColor } from '../support/editor.js';
import { expect, test } from '../support/fixtures.js';
import { BLUE, GREEN, hex, isInSubject, onGreen, RED, writePicture } from '../support/media.js';
import { box, choose, group, inverse, open, px, showsAll, solid } from './scenes.js';

const matte = (fields) => solid('matte', [255, 255, 255], [60, 60], { visible: false, ...fields });
const user = (layer = 'matte') =>
  solid('user', RED, [0, 0], { effects: [{ type: 'set-matte', inputs: { from: { layer } } }] });
const isCutOut = (editor) => showsAll(editor, [px(0, 0), RED], [px(80, 0), BLUE]);
const half = (a, b) => a.map((byte, index) => (byte + b[index]) / 2);

async function typeColor(editor, name, color) {
  await editor.button(new RegExp(`^${name}: #`)).click();
  await editor.type(editor.page.locator(':popover-open').getByRole('textbox'), color);
  await editor.press('Escape');
}

async function drawBox(editor, from, to) {
  await editor.press('R');
  await editor.drag(await editor.onCanvas(...px(...from)), await editor.onCanvas(...px(...to)));
}

test('a wire whose layer is gone stays broken and named, until the layer is back', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [matte(), user()]);
  await expect(editor.layer('matte').getByRole('img', { name: 'Wired to user' })).toBeVisible();
  await editor.select('matte');
  await editor.press('ControlOrMeta+X');
  await expect(editor.page.getByRole('alert')).toContainText('The wire from “matte” to Set Matte is broken.');
  await expect(editor.layer('user')).toContainText('Broken wire');
  await showsAll(editor, [px(80, 0), BLUE]);
  await editor.saveAs(at('broken.keystack'));
  const { status, stderr } = await attempt(['render', at('broken.keystack'), '-o', at('broken.png')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('The wire from “matte”')]);

  await editor.press('ControlOrMeta+V');
  await expect.poll(editor.layerNames).toEqual(['user', 'matte']);
  await isCutOut(editor);
  await expect(editor.page.getByRole('alert')).toHaveCount(0);
  await editor.press('Delete');
  await editor.select('user');
  const input = editor.node('Set Matte').getByRole('combobox', { name: 'Matte from' });
  await expect(input.locator(':checked')).toHaveText('Broken: matte');
  await input.selectOption({ label: 'None' });
  await editor.shows(px(80, 0), RED);
});

test('ungrouping a wired group says that the wire would break, and a matte’s opacity counts', async ({
  launch,
  at,
}) => {
  const members = [matte({ visible: true })];
  const editor = await open(launch, at('a.keystack'), [user('Group'), group('Group', members, { visible: false })]);
  await isCutOut(editor);
  await editor.tab('Layer');
  await editor.set('Opacity', 50);
  await editor.shows(px(0, 0), half(RED, BLUE));
  await editor.press('ControlOrMeta+Shift+G');
  await expect(editor.page.getByRole('dialog')).toContainText('The wire from “Group” to “user” would break.');
  await editor.button('Ungroup anyway').click();
  await expect(editor.layer('user')).toContainText('Broken wire');
});

test('a split matte goes on, and a duplicated pair is wired together', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [matte(), user()]);
  await editor.select('matte');
  await editor.select('user', { modifiers: ['ControlOrMeta'] });
  await editor.press('ControlOrMeta+D');
  await editor.select('matte copy');
  await editor.tab('Layer');
  await editor.set('Position X', -100);
  const bothShow = () => showsAll(editor, [px(0, 0), RED], [px(-100, 0), RED], [px(80, 0), BLUE]);
  await bothShow();
  await editor.goTo(10);
  await editor.press('S');
  await editor.select('matte');
  await editor.select('user', { modifiers: ['ControlOrMeta'] });
  await editor.press('S');
  await editor.goTo(20);
  await bothShow();
  expect((await editor.saveAs(at('b.keystack'))).layers).toHaveLength(7);
});

test('a variant’s values go with splits and copies, and Mix and Pick stay inside it', async ({ launch, at }) => {
  const effects = [
    { id: 'tint', type: 'colorize', params: { color: '#808080', amount: 0 } },
    { id: 'hsv', type: 'hsv' },
  ];
  const variants = [{ name: 'Turned', values: { hsv: { hue: 120 } } }];
  const editor = await open(launch, at('a.keystack'), [solid('red', RED, [60, 60], { effects })], { variants });
  const turned = [RED[2], RED[0], RED[1]];
  await editor.button('Turned').click();
  await editor.goTo(10);
  await editor.press('S');
  await expect(editor.layer('red')).toHaveCount(2);
  await showsAll(editor, [px(0, 0), turned]);
  await editor.layer('red').first().locator('.name').click();
  await editor.press('ControlOrMeta+D');
  await expect(editor.layer('red copy')).toBeVisible();
  await showsAll(editor, [px(0, 0), turned]);

  await editor.button('More', editor.node('HSV')).click();
  await editor.set('Mix', 50, editor.node('HSV'));
  await editor.shows(px(0, 0), half(RED, turned));
  await editor.button(/^Pick/, editor.node('Colourise')).click();
  await editor.stage.locator('.picking.ready').click();
  const saved = await editor.saveAs(at('b.keystack'));
  const [tint, hsv] = saved.layers[2].effects;
  expect([tint.params.color, hsv.mix, hsv.params.hue]).toEqual(['#808080', 1, 0]);
  expect(saved.variants[0].values).toMatchObject({ [tint.id]: { color: hex(RED) }, [hsv.id]: { hue: 120, mix: 0.5 } });
});

test('a wired mask never starts to cut, and bypassing or mixing it acts on its wire', async ({ launch, at }) => {
  const key = { id: 'key', type: 'screen-key', collapsed: true, inputs: { garbage: { node: 'stand' } } };
  const effects = [box('stand', [180, 90], [40, 120], { role: 'matte' }), key];
  const editor = await open(launch, at('a.keystack'), [fileLayer(writePicture(at('shot.png'), onGreen), { effects })]);
  const isCleared = () => showsAll(editor, [px(-20, 0), RED], [px(20, 0), BLUE], [px(100, 0), BLUE]);
  await isCleared();
  const mask = editor.node('Mask').first();
  await mask.getByRole('switch', { name: 'Enabled' }).click();
  await showsAll(editor, [px(-20, 0), RED], [px(20, 0), RED]);
  await editor.press('ControlOrMeta+Z');
  await editor.button('More', mask).click();
  await editor.set('Mix', 50, mask);
  await editor.shows(px(20, 0), half(RED, BLUE), 6);
  await editor.press('ControlOrMeta+Z', 'Alt+ArrowDown');
  await expect.poll(editor.nodeNames).toEqual(['Source', 'Screen Key', 'Mask', 'Output']);
  await isCleared();
  await editor.press('ControlOrMeta+D');
  await expect(editor.node('Mask')).toHaveCount(2);
  await isCleared();
  await editor.node('Screen Key').locator('.titles').click();
  await editor.press('Delete');
  await showsAll(editor, [px(-20, 0), RED], [px(100, 0), GREEN]);
});

test('masks that are drawn with a node between them add up, also on an adjustment', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [solid('red', RED)]);
  await drawBox(editor, [-120, -40], [-60, 40]);
  await editor.addEffect('HSV');
  await drawBox(editor, [60, -40], [120, 40]);
  await showsAll(editor, [px(-90, 10), RED], [px(90, 10), RED], [px(0, 0), BLUE]);
  await editor.node('Mask').first().locator('.titles').click();
  await editor.press('Delete');
  await showsAll(editor, [px(-90, 10), BLUE], [px(90, 10), RED]);

  await editor.command('New Adjustment Layer');
  await editor.settled();
  await drawBox(editor, [-20, -20], [20, 20]);
  await editor.addEffect('Invert');
  await showsAll(editor, [px(0, 0), inverse(BLUE)], [px(90, 10), RED]);
});

test('a preset’s mask fits the picture, and neither undoes a cut nor makes one', async ({ launch, at }) => {
  const effects = [
    { type: 'invert' },
    box('spot', [80, 90], [160, 180]),
    { type: 'hsv', inputs: { matte: { layer: 'red' } } },
  ];
  const editor = await open(launch, at('a.keystack'), [
    solid('red', RED, [160, 90], { effects: [box('own', [80, 45], [120, 40])] }),
    { name: 'grade', source: { type: 'adjustment' }, visible: false, effects },
  ]);
  await editor.answer(at('left.keypreset'));
  await editor.command('Save as Preset');
  await expect(editor.page.getByRole('dialog')).toContainText('HSV is wired to something outside the preset');
  await editor.button('Save preset anyway').click();
  await expect(editor.page.getByText('Saved left.keypreset')).toBeVisible();
  await editor.drop([at('left.keypreset')], editor.layer('red'));
  await showsAll(editor, [px(-30, 0), inverse(RED)], [px(30, 0), RED], [px(-30, 30), BLUE]);

  const small = writePicture(at('small.png'), () => RED, { width: 40, height: 20 });
  await keystack(['apply', small, '--preset', at('left.keypreset'), '-o', at('applied.png')]);
  expectColor(readPng(at('applied.png')).at(18, 10), [...inverse(RED), 255]);
  expectColor(readPng(at('applied.png')).at(22, 10), [...RED, 255]);
});

test('a pasted node keeps a wire that it cannot follow, as a broken one', async ({ launch, at }) => {
  const effects = [
    box('spot', [20, 20], [20, 20], { name: 'Spot' }),
    { type: 'invert', inputs: { matte: { node: 'spot' } } },
  ];
  const editor = await open(launch, at('a.keystack'), [
    solid('green', GREEN),
    solid('red', RED, [40, 40], { effects }),
  ]);
  await editor.node('Invert').locator('.titles').click();
  await editor.press('ControlOrMeta+C');
  await editor.select('green');
  await editor.press('ControlOrMeta+V');
  await expect(editor.node('Invert')).toContainText('The wire from “Spot” to Invert is broken.');
  await showsAll(editor, [px(100, 0), GREEN]);
});

test('a key measures again when its input or its colour changes', async ({ launch, at }) => {
  const SHIRT = [30, 70, 210];
  const shot = writePicture(at('shot.png'), (x, y) => (isInSubject(x, y) ? SHIRT : GREEN));
  const effects = [{ type: 'chroma-key', collapsed: true, params: { color: hex(GREEN), threshold: 0.2 } }];
  const editor = await open(launch, at('a.keystack'), [fileLayer(shot, { effects })], { background: hex(RED) });
  const key = await editor.addEffect('Screen Key');
  await editor.button('More', key).click();
  await choose(key, 'Input', 'Source');
  await expect(key).toContainText('Green screen');
  await showsAll(editor, [px(0, 0), SHIRT], [px(100, 0), RED]);

  const before = await editor.saveAs(at('b.keystack'));
  before.layers[0].effects[1].params.measured = [0.123, 1, 0, 0];
  await editor.kill();
  const again = await open(launch, at('c.keystack'), before.layers);
  await typeColor(again, 'Screen', '#29b447');
  const paramsNow = async () => (await again.saveAs(at('d.keystack'))).layers[0].effects[1].params;
  await expect.poll(async () => (await paramsNow()).measured[1]).toBe(0);
  expect((await paramsNow()).color).toBe('#29b447');
});

test('Match Background picks from beneath its layer, and its preset leaves the scene out', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [solid('green', GREEN), solid('red', RED)]);
  const match = await editor.addEffect('Match Background');
  await editor.button('More', match).click();
  await typeColor(editor, 'Scene white', '#ffffff');
  await editor.button('Pick Scene white').click();
  await editor.stage.locator('.picking.ready').click();
  await expect(editor.button(`Scene white: ${hex(GREEN)}`)).toBeVisible();
  await editor.answer(at('match.keypreset'));
  await editor.command('Save as Preset');
  await expect(editor.page.getByText('Saved match.keypreset')).toBeVisible();
  const { params } = JSON.parse(readFileSync(at('match.keypreset'), 'utf8')).effects[0];
  expect(params).toMatchObject({
    subjectBlack: null,
    subjectWhite: null,
    backgroundBlack: null,
    backgroundWhite: null,
  });
});

test('a colour that is added to Selective HSV and then subtracted is left as it was', async ({ launch, at }) => {
  const stripes = writePicture(at('stripes.png'), (x) => (x < 160 ? RED : GREEN));
  const effects = [{ type: 'selective-hsv', params: { hueCenter: 8, hue: 180 } }];
  const editor = await open(launch, at('a.keystack'), [fileLayer(stripes, { effects })]);
  const opposite = (color) => color.map((byte) => Math.max(...color) + Math.min(...color) - byte);
  for (const [name, color] of [
    ['Add to the range', opposite(GREEN)],
    ['Subtract from the range', GREEN],
  ]) {
    await editor.button(name).click();
    await editor.stage.locator('.picking.ready').waitFor();
    await editor.page.mouse.click(...(await editor.onCanvas(0.75, 0.5)));
    await showsAll(editor, [[0.75, 0.5], color], [[0.25, 0.5], opposite(RED)]);
  }
});
