import { open, stat } from 'node:fs/promises';
import type { FileFacts } from '@/shared/ipc/files';
import { handle } from '../ipc';
import { checkReadable } from './access';

/** Refuses devices and pipes, which could block for ever or never end. */
export async function readFacts(path: string): Promise<FileFacts> {
  const stats = await stat(path);
  if (!stats.isFile() && !stats.isDirectory()) throw new Error('this is not an ordinary file.');
  return { size: stats.size, modifiedMs: stats.mtimeMs, isFolder: stats.isDirectory() };
}

async function readRange(path: string, start: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
  const { size } = await readFacts(path);
  const bytes = new Uint8Array(Math.max(0, Math.min(length, size - start)));
  const file = await open(path);
  try {
    const { bytesRead } = await file.read(bytes, 0, bytes.length, start);
    return bytes.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

export function setupFileReading(): void {
  handle({
    'file:stat'(path, page) {
      checkReadable(page, path);
      return readFacts(path);
    },
    'file:read'({ path, start, length }, page) {
      checkReadable(page, path);
      return readRange(path, start, length);
    },
  });
}
