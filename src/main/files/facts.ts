import { hash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { noop } from 'es-toolkit';
import type { FileFacts } from '@/shared/ipc/files';
import { isHeldBack } from './network';

/** Refuses devices and pipes, which could block for ever or never end. */
export async function readFacts(path: string): Promise<FileFacts> {
  if (isHeldBack(path)) throw new Error('the file is on another computer. Relink it to let Keystack connect.');
  const stats = await stat(path);
  if (!stats.isFile() && !stats.isDirectory()) throw new Error('this is not an ordinary file.');
  return { size: stats.size, modifiedMs: stats.mtimeMs, isFolder: stats.isDirectory() };
}

/** The time of change is set by the system, so even a copy that keeps its size and date is told apart. */
export async function identifyFiles(paths: readonly string[]): Promise<string> {
  const stamps = paths.map(async (path) => {
    const stats = isHeldBack(path) ? undefined : await stat(path).catch(noop);
    return [path, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
  });
  return hash('sha256', JSON.stringify(await Promise.all(stamps)));
}
