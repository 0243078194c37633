// Installs Keystack in each supported way, outside the checkout, and uses it. It needs Debian, FFmpeg and a display.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, mkdirSync, mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { ffmpeg, readPixels } from '../e2e/support/ffmpeg.js';
import { npm, root } from '../scripts/checkout.ts';
import { run } from '../src/launcher/programs.ts';

const PATIENCE_MS = 60_000;
const GREEN_SCREEN = 'color=0x30b040:s=320x180:d=1,drawbox=120:40:80:100:0xe0ac8c:fill';

interface Install {
  readonly command: string;
  /** The folder that holds `licenses`. */
  readonly resources: string;
}

function installWithNpm(folder: string, source: string): Install {
  npm(['install', '--prefix', folder, '--loglevel=error', source], { cwd: folder });
  return { command: join(folder, 'node_modules/.bin/keystack'), resources: join(folder, 'node_modules/keystack') };
}

const INSTALLS: Record<string, (folder: string) => Install> = {
  deb(folder) {
    npm(['run', '-s', 'package']);
    run('dpkg-deb', ['--extract', ...globSync('dist/*.deb', { cwd: root }), folder], { cwd: root });
    return { command: join(folder, 'usr/bin/keystack'), resources: join(folder, 'opt/keystack/resources') };
  },
  tarball(folder) {
    const file = npm(['pack', '--silent', '--pack-destination', folder]).trim();
    return installWithNpm(folder, join(folder, file));
  },
  git: (folder) => installWithNpm(folder, `git+${pathToFileURL(root)}`),
};

function checkLicenses(resources: string): void {
  const read = (name: string) => readFileSync(join(resources, 'licenses', name), 'utf8');
  assert.match(read('LGPL-2.1.txt'), /GNU LESSER GENERAL PUBLIC LICENSE\s+Version 2\.1/);
  assert.match(read('LGPL-3.0.txt'), /GNU LESSER GENERAL PUBLIC LICENSE\s+Version 3/);
  assert.match(read('GPL-3.0.txt'), /GNU GENERAL PUBLIC LICENSE\s+Version 3/);
}

function checkKeying(command: string, folder: string): void {
  ffmpeg(['-f', 'lavfi', '-i', GREEN_SCREEN, '-pix_fmt', 'yuv420p', join(folder, 'take.mp4')]);
  run(command, ['key', 'take.mp4', '-o', 'keyed.webm'], { cwd: folder });
  const keyed = readPixels(join(folder, 'keyed.webm'));
  assert.equal(keyed.frames, 25);
  assert.ok(keyed.at(20, 90)[3] < 5 && keyed.at(160, 90)[3] > 250, 'The screen is clear and the subject solid.');
}

/** A packaged app takes no debugger, but its recovery file shows what the editor has imported. */
async function checkEditor(command: string, folder: string): Promise<void> {
  const options = {
    cwd: folder,
    stdio: 'inherit',
    env: { ...process.env, XDG_CONFIG_HOME: join(folder, 'config') },
  } as const;
  const recovery = join(folder, 'config/Keystack/recovery.json');
  async function waitForImportOf(name: string) {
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
    process.kill(-editor.pid!, 'SIGKILL');
    await once(editor, 'exit');
  }
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(INSTALLS);
using scratch = mkdtempDisposableSync(join(tmpdir(), 'keystack-installs-'));
for (const name of chosen) {
  const install = INSTALLS[name];
  assert.ok(install, `The installs are ${Object.keys(INSTALLS).join(', ')}.`);
  const folder = join(scratch.path, `${name} install`);
  mkdirSync(folder);
  const { command, resources } = install(folder);
  checkLicenses(resources);
  checkKeying(command, folder);
  await checkEditor(command, folder);
  console.log(`${name}: keyed a video, opened the editor, and handed it a second file`);
}
