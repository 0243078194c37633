import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { handle } from '../ipc';
import { DiskCache } from './disk-cache';

/** A hash of the source, which the build fills in. */
declare const SOURCE_VERSION: string;

const MOST_BYTES = 10e9;

export function setupCache(): void {
  const folder = resolve(process.env.KEYSTACK_CACHE || envPaths('keystack', { suffix: '' }).cache, 'derived');
  const cache = new DiskCache(folder, SOURCE_VERSION, MOST_BYTES);
  handle({
    'cache:has': (keys) => Promise.all(keys.map((key) => cache.has(key))),
    'cache:read': (key) => cache.read(key),
    'cache:write': ({ key, bytes }) => cache.write(key, bytes),
    'cache:usage': async () => ({ bytes: await cache.size(), mostBytes: MOST_BYTES, folder }),
    'cache:clear': () => cache.clear(),
  });
}
