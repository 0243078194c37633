import { spawnSync } from 'node:child_process';
import { LAUNCHER } from '../e2e/support/command.js';

export type Command = readonly (string | number)[];

/** A layer or an effect as a project file has it. The app checks it on opening. */
export type Fields = Record<string, unknown>;

export const keystack = (...args: Command): Command => [process.execPath, LAUNCHER, ...args, '--force'];

export function run([program, ...args]: Command) {
  const result = spawnSync(String(program), args.map(String), { encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error?.message ?? result.stderr.slice(-500)}`);
  return result;
}

/** Seconds for the whole process, start-up included. */
export function time(command: Command): number {
  const start = performance.now();
  run(command);
  return (performance.now() - start) / 1000;
}

export const rounded = (value: number, digits = 2): number => Number(value.toFixed(digits));
