import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');

/** Runs a program to its end and returns what it printed. Its own errors go to the terminal. */
export function run(program, args, options = {}) {
  // npm is a batch file on Windows, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npm';
  const stdio = ['ignore', 'pipe', 'inherit'];
  const result = spawnSync(program, args, {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    shell,
    stdio,
    ...options,
  });
  if (result.status !== 0) {
    throw new Error(`${[program, ...args].join(' ')} failed. ${result.error?.message ?? result.stdout ?? ''}`);
  }
  return result.stdout;
}

export const hasProgram = (name) => !spawnSync(name, ['-version'], { stdio: 'ignore' }).error;

export const announce = (message) => console.error(`setup: ${message}`);
