// Installs Keystack in each supported way, outside the checkout, and uses it. It needs Debian, FFmpeg and a display.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { ffmpeg, readPixels } from '../e2e/support/ffmpeg.js';
import { root } from '../scripts/setup/run.js';

const PATIENCE_MS = 60_000;
const GREEN_SCREEN = 'color=0x30b040:s=320x180:d=1,drawbox=120:40:80:100:0xe0ac8c:fill';

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function installWithNpm(folder, source) {
  run(folder, 'npm', 'install', '--prefix', folder, '--loglevel=error', source);
  return join(folder, 'node_modules/.bin/keystack');
}

/** Each gives the path of the installed command. */
const INSTALLS = {
  deb(folder) {
    run(root, 'npm', 'run', '-s', 'package');
    const file = readdirSync(join(root, 'dist')).find((name) => name.endsWith('.deb'));
    run(folder, 'dpkg-deb', '--extract', join(root, 'dist', file), folder);
    return join(folder, 'usr/bin/keystack');
  },
  tarball(folder) {
    const file = run(root, 'npm', 'pack', '--silent', '--pack-destination', folder).trim();
    return installWithNpm(folder, join(folder, file));
  },
  git: (folder) => installWithNpm(folder, `git+${pathToFileURL(root)}`),
};

function checkKeying(command, folder) {
  ffmpeg(['-f', 'lavfi', '-i', GREEN_SCREEN, '-pix_fmt', 'yuv420p', join(folder, 'take.mp4')]);
  run(folder, command, 'key', 'take.mp4', '-o', 'keyed.webm');
  const keyed = readPixels(join(folder, 'keyed.webm'));
  assert.equal(keyed.frames, 25);
  assert.ok(keyed.at(20, 90)[3] < 5 && keyed.at(160, 90)[3] > 250, 'The screen is clear and the subject solid.');
}

/** A packaged app takes no debugger, but its recovery file shows what the editor has imported. */
async function checkEditor(command, folder) {
  const options = { cwd: folder, stdio: 'inherit', env: { ...process.env, XDG_CONFIG_HOME: join(folder, 'config') } };
  const recovery = join(folder, 'config/Keystack/recovery.json');
  async function waitForImportOf(name) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!existsSync(recovery) || !readFileSync(recovery, 'utf8').includes(name)) {
      assert.ok(Date.now() < deadline, `The editor did not import ${name}.`);
      await sleep(200);
    }
  }
  const editor = spawn(command, ['take.mp4'], { ...options, detached: true });
  try {
    await waitForImportOf('take.mp4');
    // A second start hands its file to the running app, and ends.
    execFileSync(command, ['keyed.webm'], { ...options, timeout: PATIENCE_MS });
    await waitForImportOf('keyed.webm');
  } finally {
    process.kill(-editor.pid, 'SIGKILL');
    await once(editor, 'exit');
  }
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(INSTALLS);
const scratch = mkdtempSync(join(tmpdir(), 'keystack-installs-'));
try {
  for (const name of chosen) {
    const folder = join(scratch, `${name} install`);
    mkdirSync(folder);
    const command = INSTALLS[name](folder);
    checkKeying(command, folder);
    await checkEditor(command, folder);
    console.log(`${name}: keyed a video, opened the editor, and handed it a second file`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
