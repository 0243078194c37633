// Other programs, for the first run and for set-up. Set-up runs before any library is installed, so this uses none.
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Runs a program to its end and returns what it printed. Its own errors go to the terminal. */
export function run(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  const result = spawnSync(program, args, {
    maxBuffer: 2 ** 28,
    stdio: ['ignore', 'pipe', 'inherit'],
    ...options,
    encoding: 'utf8',
  });
  if (result.status !== 0) {
    throw new Error(`${[program, ...args].join(' ')} failed. ${result.error?.message ?? result.stdout ?? ''}`);
  }
  return result.stdout;
}

export function hasProgram(name: string): boolean {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, file)));
}

/** A path as it is typed in a POSIX shell. */
export const shellWord = (path: string): string =>
  /^[\w./@+-]+$/.test(path) ? path : `'${path.replaceAll("'", String.raw`'\''`)}'`;

export const isRoot = process.getuid?.() === 0;

export const announce = (message: string): void => console.error(`setup: ${message}`);
