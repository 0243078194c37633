import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { expect, onTestFinished, test } from 'vitest';
import { InputGuard } from './input-guard';
import { StagedFiles } from './staged-files';

test('an export that fails removes the folders that its files made side by side', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'keystack-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = new StagedFiles(new InputGuard([], new Set()), false);
  // Any of a set's files may be the one to make their shared folder, so there are many sets.
  const paths = range(300).flatMap((set) => ['a', 'b', 'c', 'd'].map((own) => join(folder, `${set}`, own, 'x.png')));
  await Promise.all(paths.map((path) => files.save(path, Uint8Array.of(1))));
  await files.dispose();
  expect(readdirSync(folder)).toEqual([]);
});
