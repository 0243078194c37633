import { spawn } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { statSync, symlinkSync, writeFileSync } from 'node:fs';
import { BLUE, RED, writePicture } from '../editor/support/media.js';
import { attempt, expect, fileLayer, finish, keystack, LAUNCHER, readPng } from '../support/command.js';
import { test, writeProject } from '../support/command.js';

const TINY = { width: 8, height: 8 };
const paint = (path, color) => writePicture(path, () => color, TINY);
const colorOf = (path) => readPng(path).at(4, 4).slice(0, 3);
const solid = { source: { type: 'solid' } };
const skipOnWindows = () => test.skip(process.platform === 'win32', 'Links and modes are for other systems.');

test('--force spares the frames of a sequence that is hidden', async ({ at }) => {
  mkdirSync(at('run'));
  for (const frame of [0, 1, 2]) paint(at(`run/000${frame}.png`), BLUE);
  const source = { type: 'file', path: 'run/0000.png', sequenceRate: 30 };
  const project = writeProject(at('shot.keystack'), { ...TINY, layers: [solid, { source, visible: false }] });
  expect(await attempt(['render', project, '-o', at('run/0002.png'), '-f'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('0002.png: this is one of the inputs'),
  });
  expect(colorOf(at('run/0002.png'))).toEqual(BLUE);
});

test('a project finds the same files by any link, and so does a typed path', async ({ at }) => {
  skipOnWindows();
  for (const folder of ['real/sub', 'other/deep']) mkdirSync(at(folder), { recursive: true });
  paint(at('real/plate.png'), RED);
  paint(at('other/plate.png'), BLUE);
  writeProject(at('real/sub/shot.keystack'), { ...TINY, layers: [fileLayer('../plate.png')] });
  symlinkSync(at('real/sub'), at('other/link'));
  symlinkSync(at('real/sub/shot.keystack'), at('other/deep/shot.keystack'));
  await keystack(['render', at('other/link/shot.keystack'), '-o', at('by-folder.png')]);
  await keystack(['render', at('other/deep/shot.keystack'), '-o', at('by-file.png')]);
  await keystack(['apply', `${at('other/link')}/../plate.png`, '-o', `${at('other/link')}/../typed.png`]);
  expect(['by-folder.png', 'by-file.png', 'real/typed.png'].map(at).map(colorOf)).toEqual([RED, RED, RED]);
});

test('only format 1 looks for a missing file from the link', async ({ at }) => {
  skipOnWindows();
  mkdirSync(at('real/sub'), { recursive: true });
  symlinkSync(at('real/sub'), at('link'));
  paint(at('plate.png'), BLUE);
  const render = (version) => {
    const project = writeProject(at('link/shot.keystack'), { ...TINY, version, layers: [fileLayer('../plate.png')] });
    return attempt(['render', project, '-o', at(`${version}.png`)]);
  };
  await render(1);
  expect(colorOf(at('1.png'))).toEqual(BLUE);
  expect(await render(2)).toMatchObject({ status: 1, stderr: expect.stringContaining('there is no such file') });
});

test('a file that is replaced keeps its mode', async ({ at }) => {
  skipOnWindows();
  chmodSync(paint(at('private.png'), BLUE), 0o640);
  await keystack(['apply', paint(at('a.png'), RED), '-o', at('private.png'), '-f']);
  expect(colorOf(at('private.png'))).toEqual(RED);
  expect(statSync(at('private.png')).mode & 0o777).toBe(0o640);
});

test('braces in the name of the working folder are not fields', async ({ at }) => {
  const cwd = at('take{frame}{name}');
  mkdirSync(cwd);
  paint(at('a.png'), RED);
  for (const output of ['{name}.png', at('take{frame}{name}/whole.png')]) {
    await finish(spawn(process.execPath, [LAUNCHER, 'apply', '../a.png', '-o', output], { cwd }));
  }
  expect(readdirSync(cwd)).toEqual(['a.png', 'whole.png']);
});

test('a shorter sequence names the frames that it leaves', async ({ at }) => {
  const project = writeProject(at('shot.keystack'), { ...TINY, fps: 10, duration: 0.5, layers: [solid] });
  const render = (...options) => keystack(['render', project, '-o', at('out/v2_{frame}.png'), ...options]);
  expect((await render('--range', '0:0.3')).stderr).toBe('');
  expect((await render('--range', '0.3:0.5')).stderr).toBe('');
  expect((await render('--fps', 4, '-f')).stderr).toContain('frames from another export: v2_0002.png and 2 more.');
  expect(readdirSync(at('out'))).toHaveLength(5);
});

test('a project or a preset that is not UTF-8 is refused', async ({ at }) => {
  const project = writeProject(at('shot.keystack'), { ...TINY, layers: [{ ...solid, name: 'Café' }] });
  writeFileSync(project, readFileSync(project, 'utf8'), 'latin1');
  writeFileSync(at('look.keypreset'), '\ufeff{"format":"keystack-preset"}', 'utf16le');
  for (const command of [
    ['render', project],
    ['apply', paint(at('a.png'), RED), '--preset', at('look.keypreset')],
  ]) {
    expect(await attempt([...command, '-o', at('out.png')])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/\.key\w+: the file is not UTF-8/),
    });
  }
  expect(existsSync(at('out.png'))).toBe(false);
});
