import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { ensureElectron, ensureElectronFolder } from '../../src/launcher/electron/index.ts';
import { isRoot } from '../../src/launcher/programs.ts';
import { expectChart, writeChart } from '../media/chart.js';
import { attempt, expect, finish, keystack, LAUNCHER, readPng } from '../support/command.js';
import { AS_USER, ROOT, test } from './install.js';

const isLinux = process.platform === 'linux';

/** Electron's npm package, as it is before its first run. */
function addElectronPackage({ at }) {
  const filter = (path) => !/electron.(dist|path\.txt)$/.test(path);
  cpSync(join(ROOT, 'node_modules/electron'), at('node_modules/electron'), { recursive: true, filter });
}

test('a failed download gives its cause', async ({ install }) => {
  addElectronPackage(install);
  await using mirror = createServer((_request, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
  await once(mirror, 'listening');
  const env = {
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    NODE_PATH: join(ROOT, 'node_modules'),
    // With no micromamba to be found, there is no fallback.
    PATH: '',
  };
  const { status, stderr } = await finish(install.start(['effects'], { prefix: [], env }));
  expect(status).toBe(1);
  expect(stderr).toMatch(/keystack: Electron could not be downloaded: .*404.*\n.*ELECTRON_OVERRIDE_DIST_PATH/);
  expect(stderr).not.toMatch(/Debian|^\s+at /m);
});

test('an install that the user may not write to says how to download Electron', async ({ install }) => {
  test.skip(!isLinux, 'This runs as another user.');
  addElectronPackage(install);
  chmodSync(install.at('node_modules/electron'), 0o555);
  const { status, stderr } = await finish(install.start(['effects'], { prefix: [...AS_USER, 'env', 'PATH='] }));
  chmodSync(install.at('node_modules/electron'), 0o755);
  expect(status).toBe(1);
  expect(stderr).toMatch(/you may not write to [^]*sudo .*electron\/install\.js/);
});

test('a checkout that is not built says what to run', async ({ install }) => {
  rmSync(install.at('out'), { recursive: true });
  const result = await finish(install.start(['effects'], { prefix: [] }));
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('npm run setup') });
});

test('an Electron folder with no Electron is named', async ({ at }) => {
  const result = await attempt(['effects'], { ELECTRON_OVERRIDE_DIST_PATH: at('.') });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('ELECTRON_OVERRIDE_DIST_PATH is set') });
});

test('the editor says when there is no display', async ({ at }) => {
  test.skip(!isLinux, 'Other systems always have one.');
  const env = { DISPLAY: '', WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: '', XDG_CONFIG_HOME: at('.') };
  expect(await attempt([], env)).toMatchObject({ status: 1, stderr: expect.stringContaining('needs a display') });
});

test('every command stays one beside a folder of its name', async ({ at }) => {
  const listed = (await keystack(['--help'])).stdout.split('Commands:')[1];
  const commands = listed.match(/(?<=^ {2})\w+/gm);
  expect(commands).toContain('render');
  for (const command of commands) {
    mkdirSync(at(command));
    const { stdout } = await finish(spawn(process.execPath, [LAUNCHER, command, '--help'], { cwd: at('.') }));
    expect(stdout, command).toContain('Usage: keystack');
  }
});

test("the launcher runs on Electron's own Node", async () => {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', ELECTRON_OVERRIDE_DIST_PATH: ensureElectronFolder() };
  const result = await finish(spawn(ensureElectron(), [LAUNCHER, 'effects', 'hsv'], { env }));
  expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining('saturation') });
});

test('a machine that has a GPU keeps the blocklist, and falls back from a driver that is on it', async ({ at }) => {
  test.skip(!isLinux || !isRoot, 'This mounts a /dev of its own.');
  const devices = ['null', 'zero', 'urandom', 'random'].map((name) => `/dev/${name}`).join(' ');
  const withGpu = `mount -t tmpfs none dev && cp -a ${devices} dev && mkdir dev/shm && touch dev/nvidia0 && mount --no-mtab --move dev /dev`;
  mkdirSync(at('dev'));
  writeChart(at('in.png'));
  const command = [process.execPath, LAUNCHER, 'apply', 'in.png', '-o', 'out.png'];
  const env = { ...process.env, KEYSTACK_DEBUG: '1', LIBGL_ALWAYS_SOFTWARE: '1' };
  const args = ['--mount', 'sh', '-c', `${withGpu} && exec "$@"`, 'sh', ...command];
  const result = await finish(spawn('unshare', args, { cwd: at('.'), env }));
  expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('WebGL2 blocklisted') });
  expectChart(readPng(at('out.png')), 'the export');
});

test('with no graphics driver, an export falls back to software', async ({ at }) => {
  test.skip(!isLinux, "This hides the drivers from Linux's EGL.");
  const env = { __EGL_VENDOR_LIBRARY_FILENAMES: at('none.json') };
  await keystack(['apply', writeChart(at('in.png')), '-o', at('out.png')], env);
  expectChart(readPng(at('out.png')), 'the export');
});
