import { stat } from 'node:fs/promises';
import type { FileFacts } from '@/shared/ipc/files';
import { isHeldBack } from './network';

/** Refuses devices and pipes, which could block for ever or never end. */
export async function readFacts(path: string): Promise<FileFacts> {
  if (isHeldBack(path)) throw new Error('the file is on another computer. Relink it to let Keystack connect.');
  const stats = await stat(path);
  if (!stats.isFile() && !stats.isDirectory()) throw new Error('this is not an ordinary file.');
  return { size: stats.size, modifiedMs: stats.mtimeMs, isFolder: stats.isDirectory() };
}
