import { ffmpeg, readPixels, readSound } from '../../support/ffmpeg.js';
import { fileLayer } from '../../support/command.js';
import { centreOf } from '../support/editor.js';
import { expect, test } from '../support/fixtures.js';
import { BLUE, countingClip, GREEN, greyOfFrame, loudness, RED, TONE } from '../support/media.js';
import { at as placedAt, box, dragRow, group, inverse, keys, open, px, showsAll, solid } from './scenes.js';

const half = (a, b) => a.map((byte, index) => (byte + b[index]) / 2);
const tile = (name, color, x, fields) => solid(name, color, [40, 40], { ...placedAt(x, 0), ...fields });

test('ungrouping hands on a group’s scale, keys, opacity, trim, speed and volume', async ({ launch, at }) => {
  const clip = fileLayer(countingClip(at('count.mp4'), { sound: TONE }), { name: 'clip' });
  const fields = { start: 1, out: 0.8, speed: 2, opacity: 0.5, volume: 0.5 };
  const transform = { scale: [0.5, 0.5], position: keys([0, [0, 0]], [1, [100, 0]]) };
  const editor = await open(launch, at('a.keystack'), [group('Group', [clip], { ...fields, transform })]);
  await editor.press('ControlOrMeta+Shift+G');
  await expect.poll(editor.layerNames).toEqual(['clip']);
  await editor.goTo(15);
  await showsAll(editor, [px(120, 0), half(greyOfFrame(11), BLUE)], [px(-40, 0), BLUE], [px(50, 50), BLUE]);
  await editor.goTo(18);
  await editor.shows(px(80, 0), BLUE);
  await editor.export('Sound only', at('mix.wav'));
  const samples = readSound(at('mix.wav'));
  expect(loudness(samples, 1.2, 1.6)).toBeCloseTo(0.25 / Math.SQRT2, 2);
  expect(loudness(samples, 0, 0.95)).toBe(0);
});

test('what ungrouping cannot keep is named first, and a hidden group’s layers stay hidden', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [
    group('Hidden', [tile('green', GREEN, 60)], { visible: false }),
    group('Graded', [tile('red', RED, 0)], { effects: [{ type: 'invert' }] }),
  ]);
  await editor.press('ControlOrMeta+Shift+G');
  const dialog = editor.page.getByRole('dialog');
  await expect(dialog).toContainText('The nodes of “Graded” would be deleted: Invert.');
  await editor.button('Cancel', dialog).click();
  await editor.shows(px(0, 0), inverse(RED));
  await editor.press('ControlOrMeta+Shift+G');
  await editor.button('Ungroup anyway').click();
  await editor.shows(px(0, 0), RED);
  await editor.select('Hidden');
  await editor.press('ControlOrMeta+Shift+G');
  await expect(editor.button('Show', editor.layer('green'))).toBeVisible();
  await showsAll(editor, [px(60, 0), BLUE]);
});

test('a layer stays put when it is dragged into and out of a scaled, delayed group', async ({ launch, at }) => {
  const transform = { scale: [-0.5, 0.5], rotation: 90 };
  const editor = await open(launch, at('a.keystack'), [
    group('Group', [tile('green', GREEN, 0, { in: -2 })], { start: 2, transform }),
    tile('red', RED, 100),
  ]);
  const unchanged = () => showsAll(editor, [px(116, 16), RED], [px(124, 0), BLUE], [px(0, 0), BLUE]);
  await dragRow(editor, 'red', 'Group', 0.5);
  await expect.poll(editor.layerNames).toEqual(['Group', 'red', 'green']);
  await unchanged();
  await dragRow(editor, 'red', 'Group', 0.1);
  await expect.poll(editor.layerNames).toEqual(['red', 'Group', 'green']);
  await unchanged();
  const saved = await editor.saveAs(at('b.keystack'));
  expect(saved.layers[1]).toMatchObject({ start: 0, transform: { position: [100, 0], scale: [1, 1], rotation: 0 } });
});

test('a new group passes through until it needs a picture of its own', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [
    tile('shade', [128, 128, 128], 0, { blend: 'multiply' }),
    { name: 'grade', source: { type: 'adjustment' }, effects: [{ type: 'invert' }] },
  ]);
  const asBefore = () => showsAll(editor, [px(0, 0), inverse(half(BLUE, [0, 0, 0]))], [px(80, 0), inverse(BLUE)]);
  await editor.press('ControlOrMeta+G');
  await editor.select('shade');
  await editor.press('ControlOrMeta+G');
  await expect(editor.layer('Group')).toHaveCount(2);
  await asBefore();
  await editor.tab('Layer');
  await editor.set('Opacity', 50);
  await editor.shows(px(0, 0), inverse(BLUE.map((byte) => byte * 0.75)));
  await editor.set('Opacity', 100);
  await editor.tab('Effects');
  await editor.addEffect('Blur');
  await editor.shows(px(0, 0), [127, 127, 127]);
});

test('a group turns about its contents, and its mask stays when the canvas is resized', async ({ launch, at }) => {
  const members = [solid('red', RED, [80, 20], placedAt(100, 0))];
  const editor = await open(launch, at('a.keystack'), [
    group('Group', members, { effects: [box('mask', [260, 90], [60, 60])] }),
  ]);
  const corner = (await editor.onCanvas(...px(60, -10))).map((side) => expect.closeTo(side, 0));
  expect(await centreOf(editor.grip('top-left'))).toEqual(corner);
  await editor.tab('Layer');
  await editor.set('Rotation', 90);
  await showsAll(editor, [px(100, 25), RED], [px(105, 35), BLUE], [px(130, 0), BLUE]);
  await editor.press('ControlOrMeta+,');
  await editor.set('Width', 640);
  await editor.button('Done').click();
  await showsAll(editor, [[0.5 + 100 / 640, 0.5 + 25 / 180], RED], [[0.5 + 106 / 640, 0.5 + 33 / 180], BLUE]);
});

test('in a scaled and flipped group, text lands at the click and the arrows go their way', async ({ launch, at }) => {
  const transform = { scale: [-0.5, 0.5] };
  const editor = await open(launch, at('a.keystack'), [group('Group', [tile('red', RED, 0)], { transform })]);
  await editor.press('Escape');
  await editor.page.mouse.click(...(await editor.onCanvas(0.5, 0.5)));
  await expect(editor.layer('red')).toHaveAttribute('aria-current', 'true');
  await editor.press('Shift+ArrowRight', 'Shift+ArrowRight');
  await showsAll(editor, [px(26, 0), RED], [px(6, 0), BLUE]);
  await editor.press('T');
  await editor.page.mouse.click(...(await editor.onCanvas(...px(80, -40))));
  await expect(editor.layer('Text')).toBeVisible();
  const { position, scale } = (await editor.saveAs(at('b.keystack'))).layers[0].source.layers[1].transform;
  expect([position, scale]).toEqual([[-160, -80].map((side) => expect.closeTo(side, -0.7)), [-2, 2]]);
});

test('a group with a locked member is not deleted, and its clips end an export', async ({ launch, at }) => {
  const clip = fileLayer(countingClip(at('count.mp4')), { name: 'clip', locked: true });
  const editor = await open(launch, at('a.keystack'), [group('Group', [clip], { start: 0.5, speed: 2 })]);
  await editor.press('Delete');
  await expect(editor.page.getByRole('alert')).toContainText('“clip” is locked');
  await editor.button('Dismiss').click();
  expect(await editor.layerNames()).toEqual(['Group', 'clip']);
  await editor.export('For the web MP4', at('out.mp4'), (dialog) =>
    dialog.getByRole('switch', { name: 'Stop where the last clip ends' }).check(),
  );
  expect(readPixels(at('out.mp4')).frames).toBe(15);
});

test('a solo hides pictures and leaves the music, or silences the rest and leaves the pictures', async ({
  launch,
  at,
}) => {
  ffmpeg(['-f', 'lavfi', '-i', `aevalsrc='${TONE}':s=48000:d=2`, at('music.wav')]);
  const editor = await open(launch, at('a.keystack'), [
    fileLayer(at('music.wav'), { name: 'music' }),
    tile('green', GREEN, 60),
    tile('red', RED, 0, { solo: true }),
  ]);
  await showsAll(editor, [px(0, 0), RED], [px(60, 0), BLUE]);
  await editor.export('Sound only', at('mix.wav'));
  expect(loudness(readSound(at('mix.wav')), 0.5, 1.5)).toBeCloseTo(0.5 / Math.SQRT2, 2);
  await editor.command('Solo');
  await editor.select('music');
  await editor.command('Solo');
  await showsAll(editor, [px(0, 0), RED], [px(60, 0), GREEN]);
});

test('a soloed layer keeps the matte that a group gives it', async ({ launch, at }) => {
  const effects = [{ type: 'set-matte', inputs: { from: { layer: 'Shapes' } } }];
  const editor = await open(launch, at('a.keystack'), [
    group('Shapes', [tile('left', GREEN, -60), group('Inner', [tile('right', GREEN, 60)])]),
    solid('red', RED, [320, 20], { effects }),
  ]);
  await editor.command('Solo');
  await showsAll(editor, [px(60, 15), BLUE], [px(-60, 0), RED], [px(60, 0), RED], [px(0, 0), BLUE]);
  await editor.select('left');
  await editor.command('Solo');
  await showsAll(editor, [px(-60, 15), GREEN], [px(60, 15), BLUE], [px(60, 0), RED]);
});

test('nothing is added to a locked group', async ({ launch, at }) => {
  const editor = await open(launch, at('a.keystack'), [group('Group', [tile('green', GREEN, 0)], { locked: true })]);
  await editor.select('green');
  await expect(editor.page.getByText('Its group is locked.')).toBeVisible();
  await editor.command('New Solid');
  await expect.poll(editor.layerNames).toEqual(['Solid', 'Group', 'green']);
  await dragRow(editor, 'Solid', 'Group', 0.5);
  await expect(editor.page.getByRole('alert')).toContainText('“Group” is locked.');
  expect(await editor.layerNames()).toEqual(['Solid', 'Group', 'green']);
});

test('a group dims what it trims of its members’ bars, and has no volume without a sound', async ({ launch, at }) => {
  const inner = group('Inner', [tile('green', GREEN, 0)], { out: 6 });
  const editor = await open(launch, at('a.keystack'), [group('Outer', [inner], { in: 2, speed: 2 })]);
  await editor.tab('Layer');
  await expect(editor.node('Time')).toBeVisible();
  await expect(editor.node('Sound')).toHaveCount(0);
  const widthOf = async (part) => (await editor.layer('green').locator(part).boundingBox()).width;
  expect((await widthOf('.before')) / (await widthOf('.bar'))).toBeCloseTo(0.5, 2);
  expect((await widthOf('.after')) / (await widthOf('.bar'))).toBeCloseTo(0.25, 2);
});

test('a group that is pasted on a wider canvas keeps its mask', async ({ launch, at }) => {
  const effects = [box('box', [160, 90], [40, 40])];
  const editor = await open(launch, at('a.keystack'), [group('Group', [solid('red', RED)], { effects })]);
  await editor.press('ControlOrMeta+X', 'ControlOrMeta+,');
  await editor.set('Width', 640);
  await editor.button('Done').click();
  await editor.press('ControlOrMeta+V');
  await showsAll(editor, [[0.51, 0.45], RED], [[0.25, 0.45], BLUE]);
});

test('a mask that is pasted on a smaller layer fits it in every variant', async ({ launch, at }) => {
  const layers = [
    solid('small', GREEN, [160, 90]),
    solid('red', RED, [0, 0], { effects: [box('box', [160, 90], [40, 40])] }),
  ];
  const variants = [{ id: 'left', name: 'Left', values: { box: { center: [80, 60] } } }];
  const editor = await open(launch, at('a.keystack'), layers, { variants });
  await editor.press('ControlOrMeta+Shift+C');
  await editor.select('small');
  await editor.press('ControlOrMeta+V');
  await expect(editor.node('Mask')).toHaveCount(1);
  const saved = await editor.saveAs(at('b.keystack'));
  expect(saved.variants[0].values[saved.layers[0].effects[0].id]).toEqual({ center: [40, 30] });
});
