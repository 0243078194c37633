import { stat } from 'node:fs/promises';
import type { FileFacts } from '@/shared/ipc/files';

/** Refuses devices and pipes, which could block for ever or never end. */
export async function readFacts(path: string): Promise<FileFacts> {
  const stats = await stat(path);
  if (!stats.isFile() && !stats.isDirectory()) throw new Error('this is not an ordinary file.');
  return { size: stats.size, modifiedMs: stats.mtimeMs, isFolder: stats.isDirectory() };
}
