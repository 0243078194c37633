// Brings a checkout to a runnable state, doing only the steps that are out of date.
import { globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages, isDebian } from '../src/launcher/debian.ts';
import { ensureElectron } from '../src/launcher/electron/index.ts';
import { announce, hasProgram } from '../src/launcher/programs.ts';
import { messageOf } from '../src/shared/errors.ts';
import { npm, root } from './checkout.ts';

/** Debian packages by the program that the tests call. */
const TEST_PACKAGES = {
  ffmpeg: 'ffmpeg',
  glslangValidator: 'glslang-tools',
  'spirv-cross': 'spirv-cross',
  ...(process.platform === 'linux' && { Xvfb: 'xvfb', xauth: 'xauth', godot3: 'godot3' }),
};

const lastChange = (...patterns: string[]) =>
  Math.max(0, ...globSync(patterns, { cwd: root }).map((path) => statSync(join(root, path)).mtimeMs));

function ensureTestPrograms(): void {
  const missing = Object.entries(TEST_PACKAGES).filter(([program]) => !hasProgram(program));
  if (missing.length === 0) return;
  if (isDebian) return ensurePackages(missing.map(([, name]) => name));
  const programs = missing.map(([program]) => program).join(', ');
  throw new Error(`The tests need these programs on PATH: ${programs}. CONTRIBUTING.md says where to get them.`);
}

try {
  if (lastChange('node_modules/.package-lock.json') < lastChange('package-lock.json')) {
    announce('installing dependencies');
    npm(['ci', '--ignore-scripts', '--include=dev', '--loglevel=error']);
  }
  ensureElectron();
  if (process.argv.includes('--for-tests')) ensureTestPrograms();
  if (lastChange('out/renderer/**') < lastChange('src/**', 'package-lock.json', 'electron.vite.config.ts')) {
    announce('building');
    npm(['run', '-s', 'build']);
  }
} catch (error) {
  announce(messageOf(error));
  process.exitCode = 1;
}
