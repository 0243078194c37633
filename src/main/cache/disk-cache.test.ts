import { mkdtempDisposableSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DiskCache } from './disk-cache';

const scratch = () => mkdtempDisposableSync(join(tmpdir(), 'keystack-cache-'));
const bytes = (fill) => new Uint8Array(96).fill(fill);

test('entries outlive a run, but not their version, and the least recently used make room', async () => {
  using folder = scratch();
  const open = (version = 'one') => new DiskCache(join(folder.path, 'derived'), version, 300);
  const cache = open();
  for (const [index, key] of [...'abc'].entries()) await cache.write(key, bytes(index));
  await cache.read('a');
  await cache.write('d', bytes(3));
  expect(await Promise.all([...'abcd'].map((key) => open().read(key)))).toEqual([
    bytes(0),
    undefined,
    bytes(2),
    bytes(3),
  ]);
  expect([await open().size(), await open('two').read('a')]).toEqual([300, undefined]);
});

test('a damaged or swapped entry is missing, and clearing leaves other files', async () => {
  using folder = scratch();
  const cache = new DiskCache(folder.path, 'one', 1000);
  for (const key of 'abc') await cache.write(key, bytes(1));
  const [flipped, cut, swapped] = readdirSync(folder.path).map((name) => join(folder.path, name));
  writeFileSync(swapped, readFileSync(flipped));
  writeFileSync(flipped, readFileSync(flipped).with(50, 9));
  writeFileSync(cut, 'x');
  expect(await Promise.all([...'abc'].map((key) => cache.read(key)))).toEqual([undefined, undefined, undefined]);
  writeFileSync(join(folder.path, 'notes.txt'), 'mine');
  await cache.write('a', bytes(1));
  await cache.clear();
  expect([readdirSync(folder.path), await cache.size()]).toEqual([['notes.txt'], 0]);
});

test.skipIf(process.platform === 'win32')('only its owner can read it', async () => {
  using folder = scratch();
  const cache = new DiskCache(join(folder.path, 'derived'), 'one', 1000);
  await cache.write('a', bytes(1));
  const modes = [cache.folder, join(cache.folder, readdirSync(cache.folder)[0])].map(
    (path) => statSync(path).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600]);
});

test('a folder that cannot be made only loses the entry', async () => {
  using folder = scratch();
  writeFileSync(join(folder.path, 'file'), '');
  const cache = new DiskCache(join(folder.path, 'file', 'derived'), 'one', 1000);
  expect([await cache.write('a', bytes(1)), await cache.read('a')]).toEqual([false, undefined]);
});
