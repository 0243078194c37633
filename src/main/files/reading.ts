import { open } from 'node:fs/promises';
import { handle } from '../ipc';
import { allowReading, checkReadable } from './access';
import { identifyFiles, readFacts } from './facts';
import { listFolder } from './folders';
import { listSequence } from './sequences';
import { readSteadily, steadySourcesOf } from './steady-sources';
import { watchFile, watchSequence } from './watching';

const HEAD_BYTES = 2 ** 18;

export async function readRange(
  path: string,
  size: number,
  start: number,
  length: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(Math.max(0, Math.min(length, size - start)));
  await using file = await open(path);
  const { bytesRead } = await file.read(bytes, 0, bytes.length, start);
  return bytes.subarray(0, bytesRead);
}

export function setupFileReading(): void {
  handle({
    'file:stat'(path, page) {
      checkReadable(page, path);
      return readFacts(path);
    },
    'file:identify'(paths, page) {
      for (const path of paths) checkReadable(page, path);
      return identifyFiles(paths);
    },
    'file:open'(path, page) {
      checkReadable(page, path);
      watchFile(page, path);
      return readSteadily(page, path, async () => {
        const facts = await readFacts(path);
        return { ...facts, head: facts.isFolder ? new Uint8Array() : await readRange(path, facts.size, 0, HEAD_BYTES) };
      });
    },
    'file:read'({ path, start, length }, page) {
      checkReadable(page, path);
      return readSteadily(page, path, async () => readRange(path, (await readFacts(path)).size, start, length));
    },
    async 'folder:list'(path, page) {
      checkReadable(page, path);
      const listing = await listFolder(path);
      allowReading(page, listing?.files ?? []);
      return listing;
    },
    async 'sequence:list'(path, page) {
      checkReadable(page, path);
      const frames = await listSequence(path);
      allowReading(page, frames);
      await Promise.all(frames.map(async (frame) => steadySourcesOf.get(page)?.hold(frame)));
      watchSequence(page, path, frames);
      return frames;
    },
  });
}
