// Brings a checkout to a runnable state, doing only the steps that are out of date.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages, isDebian } from './debian.js';
import { ensureElectron } from './electron.js';
import { announce, hasProgram, root, run } from './run.js';

/** Debian packages by the program that the tests call. */
const TEST_PACKAGES = {
  ffmpeg: ['ffmpeg'],
  ...(process.platform === 'linux' && { Xvfb: ['xvfb'], xauth: ['xauth'] }),
  glslangValidator: ['glslang-tools'],
  'spirv-cross': ['spirv-cross'],
  ...(process.platform === 'linux' && { godot3: ['godot3'] }),
};

function lastChange(relativePath) {
  const path = join(root, relativePath);
  if (!existsSync(path)) return 0;
  const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [];
  return Math.max(...['.', ...inside].map((name) => statSync(join(path, name)).mtimeMs));
}

const isStale = (product, sources) => lastChange(product) < Math.max(...sources.map(lastChange));

function ensureTestPrograms() {
  const missing = Object.keys(TEST_PACKAGES).filter((program) => !hasProgram(program));
  if (missing.length === 0) return;
  if (isDebian) return ensurePackages(missing.flatMap((program) => TEST_PACKAGES[program]));
  const installer = { darwin: 'brew install', win32: 'winget install' }[process.platform] ?? 'sudo dnf install';
  throw new Error(
    `The tests need more programs. Run:\n\n  ${installer} ${missing.join(' ').replace('glslangValidator', 'glslang')}\n`,
  );
}

try {
  if (isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
    announce('installing dependencies');
    run('npm', ['ci', '--ignore-scripts', '--include=dev', '--loglevel=error']);
  }
  await ensureElectron();
  if (process.argv.includes('--for-tests')) ensureTestPrograms();
  if (isStale('out/renderer', ['src', 'package-lock.json', 'electron.vite.config.ts'])) {
    announce('building');
    run('npm', ['run', '-s', 'build']);
  }
} catch (error) {
  announce(error.message);
  process.exitCode = 1;
}
