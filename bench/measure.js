import { spawnSync } from 'node:child_process';
import { LAUNCHER } from '../e2e/support/command.js';

export const keystack = (...args) => [process.execPath, LAUNCHER, ...args, '--force'];

export function run([program, ...args]) {
  const result = spawnSync(program, args.map(String), { encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error?.message ?? result.stderr.slice(-500)}`);
  return result;
}

/** Seconds for the whole process, start-up included. */
export function time(command) {
  const start = performance.now();
  run(command);
  return (performance.now() - start) / 1000;
}

export const rounded = (value, digits = 2) => Number(value.toFixed(digits));
