import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { ensureElectron } from '../../src/launcher/electron/index.ts';
import { fileLayer, writeProject } from '../support/command.js';
import { editorArguments } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { BLUE, GREEN, RED, SIZE, writePicture } from './support/media.js';

const MIDDLE = [0.5, 0.5];
const TURNED_RED = [RED[2], RED[0], RED[1]];
const turn = { type: 'hsv', params: { hue: 120 } };
const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

test('work outlives a lost GPU context, a killed app and a crashed page', async ({ launch, at }) => {
  let editor = await launch({ paths: [writePicture(at('a.png'), () => RED)] });
  await editor.shows(MIDDLE, RED);
  const hsv = await editor.addEffect('HSV');
  await editor.stage.locator('> canvas').evaluate(async (canvas) => {
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
    context.loseContext();
    await lost;
    setTimeout(() => context.restoreContext(), 300);
  });
  await editor.set('Hue', 120, hsv);
  await editor.shows(MIDDLE, TURNED_RED);
  await expect(editor.page.getByRole('alert')).toHaveCount(0);

  await expect.poll(() => read(at('profile/recovery.json'))).toMatch(/hue\\": 120/);
  await editor.kill();
  editor = await launch({ answers: ['Restore'] });
  await editor.shows(MIDDLE, TURNED_RED);
  expect((await editor.dialogs()).asked).toEqual(['Restore the unsaved changes to “Untitled”?']);

  // Playwright cannot follow a page through a crash, so main reads what the new one shows.
  await editor.app.evaluate(({ webContents }) => {
    const [page] = webContents.getAllWebContents();
    page.forcefullyCrashRenderer();
    return new Promise((loaded) => page.once('did-finish-load', loaded));
  });
  const shownText = ({ webContents }) =>
    webContents.getAllWebContents()[0].executeJavaScript('document.body.innerText');
  await expect.poll(() => editor.app.evaluate(shownText)).toContain('Hue 120°');
  expect(await editor.title()).toMatch(/^•/);
});

test('saving asks about a changed file, keeps a backup, and stays unsaved when it fails', async ({ launch, at }) => {
  mkdirSync(at('job'));
  const layers = [fileLayer(writePicture(at('a.png'), () => RED))];
  const path = writeProject(at('job/shot.keystack'), { ...SIZE, layers });
  const editor = await launch({ paths: [path] });
  await editor.shows(MIDDLE, RED);
  await editor.addEffect('HSV');
  const theirs = read(writeProject(path, { ...SIZE, duration: 9, layers }));
  await editor.answer('Cancel', 'Replace');
  await editor.press('ControlOrMeta+S');
  await expect
    .poll(async () => (await editor.dialogs()).asked)
    .toEqual(['“shot.keystack” was changed by another program.']);
  expect(read(path)).toBe(theirs);
  await editor.press('ControlOrMeta+S');
  await expect.poll(() => read(path)).toContain('hsv');
  expect(read(`${path}.bak`)).toBe(theirs);

  await editor.set('Hue', 10);
  rmSync(at('job'), { recursive: true });
  await editor.press('ControlOrMeta+S');
  await expect(editor.page.getByRole('alert')).toContainText('shot.keystack');
  expect(await editor.title()).toBe('• shot – Keystack');
});

test('missing files keep their effects, block export, relink together, reload and are collected', async ({
  launch,
  at,
}) => {
  mkdirSync(at('old'));
  writePicture(at('old/a.png'), () => BLUE);
  writePicture(at('old/b.png'), () => RED);
  const layers = [fileLayer('old/a.png'), fileLayer('old/b.png', { effects: [turn, { type: 'from-the-future' }] })];
  renameSync(at('old'), at('new'));
  const editor = await launch({ paths: [writeProject(at('shot.keystack'), { ...SIZE, layers })] });
  await expect(editor.layer('a.png')).toContainText('Missing');
  await editor.press('ControlOrMeta+E');
  await expect(editor.button('Export…', editor.page.getByRole('dialog'))).toBeDisabled();
  await editor.press('Escape');

  await editor.answer(at('new/b.png'));
  await editor.button('Relink…', editor.node('Source')).click();
  await editor.shows(MIDDLE, TURNED_RED);
  await expect(editor.layer('a.png')).not.toContainText('Missing');
  writePicture(at('new/b.png'), () => GREEN);
  await editor.shows(MIDDLE, [GREEN[2], GREEN[0], GREEN[1]]);

  await editor.answer(at('bundle'));
  await editor.command('Collect');
  await expect.poll(() => read(at('bundle/shot.keystack'))).toContain('from-the-future');
  expect(readdirSync(at('bundle/media'))).toEqual(['a.png', 'b.png']);

  // A file that is opened from the desktop goes to the running editor.
  const second = spawn(ensureElectron(), editorArguments(at('profile'), [writePicture(at('c.png'), () => BLUE)]), {
    stdio: 'ignore',
  });
  await once(second, 'exit');
  await editor.shows(MIDDLE, BLUE);
});

test('a cancelled export leaves no file, and the editor works meanwhile', async ({ launch, at }) => {
  const layers = [fileLayer(writePicture(at('a.png'), () => RED))];
  const editor = await launch({ paths: [writeProject(at('long.keystack'), { ...SIZE, duration: 3600, layers })] });
  await editor.shows(MIDDLE, RED);
  mkdirSync(at('out'));
  await editor.press('ControlOrMeta+E');
  await editor.page.getByRole('radio', { name: 'For the web MP4' }).check();
  await editor.answer(at('out/long.mp4'));
  await editor.button('Export…', editor.page.getByRole('dialog')).click();
  await expect(editor.page.getByRole('dialog')).toContainText(/About .* left/);
  await editor.button('Keep working').click();
  await editor.set('Hue', 120, await editor.addEffect('HSV'));
  await editor.shows(MIDDLE, TURNED_RED);
  await editor.button(/^Exporting/).click();
  await editor.button('Cancel export').click();
  await expect(editor.button('Export…')).toHaveCount(1);
  await expect.poll(() => readdirSync(at('out'))).toEqual([]);
});
