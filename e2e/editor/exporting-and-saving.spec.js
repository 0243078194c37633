import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { fileLayer, readPng, writeProject } from '../support/command.js';
import { expect, test } from './support/fixtures.js';
import { BLUE, GREEN, hex, RED, writePicture } from './support/media.js';

const MIDDLE = [0.5, 0.5];
const SMALL = { width: 64, height: 36, fps: 10 };
const GREY = [128, 128, 128];
const SWAPPED_RED = [RED[2], RED[1], RED[0]];
const solid = (color, fields) => ({ source: { type: 'solid', color: hex(color) }, ...fields });
const colorOf = (path) => readPng(path).at(4, 4).slice(0, 3);
const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
const exportDialog = (editor) => editor.page.getByRole('dialog', { name: 'Export', exact: true });
const canRepeat = (editor) =>
  editor.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('file.exportAgain').enabled);

/** Swaps red and blue. */
function writeLut(path) {
  const rows = Array.from({ length: 8 }, (_, index) => `${index >> 2} ${(index >> 1) & 1} ${index & 1}`);
  writeFileSync(path, ['LUT_3D_SIZE 2', ...rows].join('\n'));
  return path;
}

async function startExport(editor, target, path) {
  await editor.press('ControlOrMeta+E');
  await editor.page.getByRole('radio', { name: target }).first().check();
  await editor.answer(path);
  await editor.button('Export…', exportDialog(editor)).click();
}

test('Export Again follows the out point, and asks about the frames that it leaves', async ({ launch, at }) => {
  const project = writeProject(at('a.keystack'), { ...SMALL, duration: 1, layers: [solid(RED)] });
  const editor = await launch({ paths: [project] });
  await editor.shows(MIDDLE, RED);
  const folder = at('take{time}');
  mkdirSync(folder);
  await editor.export('Image sequence', at('take{time}/walk.png'));
  expect(readdirSync(folder)).toHaveLength(10);

  await editor.goTo(5);
  await editor.press('O');
  await editor.answer('Keep Them');
  await editor.press('ControlOrMeta+Shift+E');
  await editor.exported();
  expect((await editor.dialogs()).asked.at(-1)).toContain('does not write: walk-0006.png and 3 more.');
  expect(readdirSync(folder)).toHaveLength(10);

  await editor.goTo(2);
  await editor.press('O');
  await editor.answer('Delete Them');
  await editor.press('ControlOrMeta+Shift+E');
  await editor.exported();
  expect(readdirSync(folder)).toEqual(['walk-0000.png', 'walk-0001.png', 'walk-0002.png']);
});

test('Export Again never goes back to an earlier export, or to another project', async ({ launch, at }) => {
  const a = writeProject(at('a.keystack'), { ...SMALL, duration: 80_000, layers: [solid(RED)] });
  const b = writeProject(at('b.keystack'), { ...SMALL, layers: [solid(BLUE)] });
  const editor = await launch({ paths: [a] });
  await editor.shows(MIDDLE, RED);
  await editor.export('This frame', at('first.png'));
  writeFileSync(at('first.png'), 'retouched');
  mkdirSync(at('out'));
  await startExport(editor, 'For the web MP4', at('out/long.mp4'));
  await editor.button('Cancel export').click();
  await expect.poll(() => canRepeat(editor)).toBe(true);
  await editor.press('ControlOrMeta+Shift+E');
  await expect.poll(() => readdirSync(at('out'))).toHaveLength(1);
  expect(read(at('first.png'))).toBe('retouched');

  await editor.drop([b]);
  await editor.shows(MIDDLE, BLUE);
  await editor.button(/^Exporting/).click();
  await editor.button('Cancel export').click();
  await expect(editor.button('Export…')).toHaveCount(1);
  await editor.press('ControlOrMeta+K');
  await editor.press('Escape');
  expect(await canRepeat(editor)).toBe(false);
  await editor.export('This frame', at('b.png'));
  expect(colorOf(at('b.png'))).toEqual(BLUE);
  expect(readdirSync(at('out'))).toEqual([]);
});

test('the dialog keeps its settings, and shows what would spoil the export', async ({ launch, at }) => {
  mkdirSync(at('run'));
  for (const frame of [1, 2, 5]) writePicture(at(`run/${frame}.png`), () => GREY, SMALL);
  const layers = [
    fileLayer('matte.png', { id: 'matte', visible: false }),
    {
      name: 'Take',
      solo: true,
      source: { type: 'file', path: 'run', sequenceRate: 10 },
      effects: [
        { type: 'from-the-future' },
        { type: 'lut', params: { file: 'look.cube' } },
        { type: 'set-matte', inputs: { matte: { layer: 'matte' } } },
        { type: 'set-matte', inputs: { matte: { layer: 'gone', lost: 'Shape' } } },
      ],
    },
    fileLayer('unused.png', { visible: false }),
    solid(BLUE),
    solid(GREY, { name: 'Wall', solo: true, effects: [{ type: 'screen-key' }] }),
  ];
  const editor = await launch({
    paths: [writeProject(at('a.keystack'), { ...SMALL, version: 2, duration: 600, layers })],
  });
  await expect(editor.layer('Take')).toContainText('Missing');
  await editor.press('ControlOrMeta+E');
  const dialog = exportDialog(editor);
  await dialog.getByRole('radio', { name: 'Sprite sheet' }).check();
  await editor.set('Size', 800, dialog);
  await editor.button('Cancel', dialog).click();
  await editor.press('ControlOrMeta+E');
  await expect(dialog).toContainText('512 × 288');
  await expect(dialog.getByRole('alert')).toHaveText([
    /6000 frames do not fit on one sheet/,
    /matte\.png: there is no such file/,
    /look\.cube: there is no such file/,
    /Take: The wire from “Shape” to Set Matte is broken/,
  ]);
  await expect(dialog.getByRole('note')).toHaveText([
    /Take: Solo is on/,
    /Wall: Solo is on/,
    /run: frames 3 to 4 are missing/,
    /does not know the effect “from-the-future”/,
    /Wall: no screen was found/,
  ]);
  await expect(editor.button('Export…', dialog)).toBeDisabled();
});

test('a range that lies past the end is shown before the export', async ({ launch, at }) => {
  const fields = { ...SMALL, duration: 1, range: [2, 3], layers: [solid(RED)] };
  const editor = await launch({ paths: [writeProject(at('a.keystack'), fields)] });
  await editor.shows(MIDDLE, RED);
  await editor.press('ControlOrMeta+E');
  const dialog = exportDialog(editor);
  await dialog.getByRole('radio', { name: 'Animated GIF' }).check();
  await expect(dialog.getByRole('alert')).toContainText('The range starts after the end');
  await dialog.getByRole('switch', { name: 'Only from the in point' }).click();
  await expect(editor.button('Export…', dialog)).toBeEnabled();
});

test('a LUT is relinked, and a hidden missing file blocks neither Export nor Collect', async ({ launch, at }) => {
  const lut = (file) => ({ type: 'lut', params: { file } });
  const layers = [
    fileLayer('gone.png', { visible: false, effects: [{ type: 'screen-key' }, lut('unused.cube')] }),
    solid(BLUE),
    solid(RED, { name: 'Red', effects: [lut('old/swap.cube')] }),
  ];
  const editor = await launch({ paths: [writeProject(at('shot.keystack'), { ...SMALL, layers })] });
  await expect(editor.layer('Red')).toContainText('Missing');
  await editor.command('Collect');
  await expect(editor.page.getByRole('alert')).toContainText('swap.cube: there is no such file');
  await editor.button('Dismiss').click();
  await editor.answer(writeLut(at('swap.cube')));
  await editor.button('Relink…', editor.node('LUT')).click();
  await editor.shows(MIDDLE, SWAPPED_RED);
  await expect(editor.layer('Red')).not.toContainText('Missing');
  await editor.export('This frame', at('out.png'));
  expect(colorOf(at('out.png'))).toEqual(SWAPPED_RED);

  await editor.select('Red');
  await editor.button(/^Solo/, editor.layer('Red')).click();
  await editor.press('ControlOrMeta+Shift+E');
  await expect(editor.page.getByRole('dialog')).toContainText('Red: Solo is on');
  await editor.button('Export anyway').click();
  await editor.exported();

  await editor.answer(at('bundle'), 'Don’t Save');
  await editor.command('Collect');
  await expect(editor.page.getByText('Left out')).toContainText('gone.png');
  expect(readdirSync(at('bundle/media'))).toEqual(['swap.cube']);
  await editor.button('Open the copy').click();
  await expect.poll(() => editor.title()).toBe('shot – Keystack');
  await editor.press('ControlOrMeta+K');
  await editor.press('Escape');
  await expect.poll(() => JSON.parse(read(at('profile/recent.json')))[0]).toBe(at('bundle/shot.keystack'));
});

test('a key finds its screen once the LUT after it is relinked', async ({ launch, at }) => {
  const effects = [{ type: 'screen-key' }, { type: 'lut', params: { file: 'old/swap.cube' } }];
  const layers = [solid(RED), solid(GREEN, { effects })];
  const editor = await launch({ paths: [writeProject(at('a.keystack'), { ...SMALL, layers })] });
  await editor.answer(writeLut(at('swap.cube')));
  await editor.button('Relink…', editor.node('LUT')).click();
  await editor.shows(MIDDLE, RED);
});

test('a dropped LUT fills the empty node that it lands on', async ({ launch, at }) => {
  const effects = ['First', 'Second'].map((name) => ({ type: 'lut', name, collapsed: true }));
  const editor = await launch({
    paths: [writeProject(at('a.keystack'), { ...SMALL, layers: [solid(RED, { effects })] })],
  });
  await editor.shows(MIDDLE, RED);
  await editor.drop([writeLut(at('swap.cube'))], editor.node('Second'));
  await editor.shows(MIDDLE, SWAPPED_RED);
  const saved = await editor.saveAs(at('b.keystack'));
  expect(saved.layers[0].effects.map(({ params }) => params.file)).toEqual(['', 'swap.cube']);
});

test('restored work stays, whichever project the app was started on', async ({ launch, at }) => {
  const [a, b] = [RED, BLUE].map((color, index) =>
    writeProject(at(`${'ab'[index]}.keystack`), { ...SMALL, layers: [solid(color)] }),
  );
  let editor = await launch({ paths: [a] });
  await editor.shows(MIDDLE, RED);
  await editor.addEffect('Invert');
  await expect.poll(() => read(at('profile/recovery.json'))).toContain('invert');
  for (const path of [a, b]) {
    await editor.kill();
    editor = await launch({ paths: [path], answers: ['Restore', 'Don’t Save'] });
    await editor.shows(
      MIDDLE,
      RED.map((level) => 255 - level),
    );
    expect((await editor.dialogs()).asked).toEqual(['Restore the unsaved changes to “a”?']);
  }
  await expect(editor.page.getByRole('alert')).toContainText('b.keystack was not opened');
});

test('a backup opens, and saving through a link keeps paths short and files private', async ({ launch, at }) => {
  test.skip(process.platform === 'win32', 'Links and modes are for other systems.');
  mkdirSync(at('real/job'), { recursive: true });
  symlinkSync(at('real/job'), at('link'));
  writePicture(at('real/plate.png'), () => GREEN, SMALL);
  const newer = read(writeProject(at('link/shot.keystack'), { ...SMALL, layers: [solid(RED)] }));
  chmodSync(at('link/shot.keystack'), 0o600);
  writeProject(at('link/shot.keystack.bak'), { ...SMALL, layers: [fileLayer('../plate.png')] });
  const editor = await launch();
  await editor.drop([at('link/shot.keystack.bak')]);
  await editor.shows(MIDDLE, GREEN);
  expect(await editor.title()).toBe('• shot – Keystack');
  await editor.drop([writePicture(at('link/top.png'), () => BLUE, SMALL)]);
  await editor.shows(MIDDLE, BLUE);
  await editor.press('ControlOrMeta+S');
  await expect.poll(() => editor.title()).toBe('shot – Keystack');
  const { layers } = JSON.parse(read(at('link/shot.keystack')));
  expect(layers.map(({ source }) => source.path)).toEqual(['../plate.png', 'top.png']);
  expect(read(at('link/shot.keystack.bak'))).toBe(newer);
  for (const name of ['shot.keystack', 'shot.keystack.bak'])
    expect(statSync(at(`link/${name}`)).mode & 0o777).toBe(0o600);
});

test('errors all stay until their project closes, and a moved project leaves Recent', async ({ launch, at }) => {
  const project = writeProject(at('moved.keystack'), { ...SMALL, layers: [solid(RED)] });
  const editor = await launch({ paths: [project] });
  await editor.shows(MIDDLE, RED);
  const luts = [1, 2, 3, 4, 5, 6, 7].map((number) => at(`broken${number}.cube`));
  for (const path of luts) writeFileSync(path, 'no table');
  await editor.drop(luts);
  await expect(editor.button('Show 2 earlier')).toBeVisible();
  await editor.button('Show 2 earlier').click();
  await expect(editor.page.getByRole('alert')).toHaveText(luts.map((_, index) => RegExp(`broken${index + 1}`)));

  await editor.press('ControlOrMeta+N');
  await expect(editor.button('moved')).toBeVisible();
  await expect(editor.page.getByRole('alert')).toHaveCount(0);
  renameSync(project, at('elsewhere.keystack'));
  await editor.button('moved').click();
  await expect(editor.page.getByRole('alert')).toContainText('moved.keystack was moved or deleted');
  await expect(editor.button('moved')).toHaveCount(0);
});
