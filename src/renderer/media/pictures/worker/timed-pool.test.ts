import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TimedPool } from './timed-pool';

const SCRIPT = `
  const { worker, workerEmit } = require(${JSON.stringify(createRequire(import.meta.url).resolve('workerpool'))});
  worker({ spin() { workerEmit(0.05); for (;;); }, double: (value) => 2 * value });`;

test('tasks that never end are stopped, and those behind them still run', { timeout: 60_000 }, async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'keystack-'));
  writeFileSync(join(folder.path, 'worker.cjs'), SCRIPT);
  const pool = new TimedPool(join(folder.path, 'worker.cjs'));
  const stuck = Array.from({ length: 5 }, () => pool.run('spin', []).catch(String));
  expect(await pool.run('double', [21])).toBe(42);
  for (const message of await Promise.all(stuck)) expect(message).toContain('reading was stopped after 1 s');
});
