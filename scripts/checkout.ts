import { resolve } from 'node:path';
import { run } from '../src/launcher/programs.ts';

export const root = resolve(import.meta.dirname, '..');

/** npm is a batch file on Windows, which only a shell can start, so this prefers the script that npm says it runs. */
export function npm(args: readonly string[], options?: Parameters<typeof run>[2]): string {
  const script = process.env.npm_execpath;
  const settings = { cwd: root, ...options };
  return script ? run(process.execPath, [script, ...args], settings) : run('npm', args, settings);
}
