// An export must read one version of each file from start to end, or it would splice two.
import { stat } from 'node:fs/promises';
import type { WebContents } from 'electron';
import { Interruption } from '@/shared/errors';
import { isHeldBack } from './network';
import { errorCode, explainError, fileError } from './system-errors';

const MISSING = 'missing';

const versionOf = (path: string): Promise<string> =>
  stat(path, { bigint: true }).then(
    // A folder changes with every file that is put in it, the export's own too.
    (stats) => (stats.isDirectory() ? 'folder' : `${stats.dev} ${stats.ino} ${stats.size} ${stats.mtimeNs}`),
    (error) => (errorCode(error) === 'ENOENT' ? MISSING : explainError(error)),
  );

/** Holds each file to the version that was first seen. */
export class SteadySources {
  private readonly versions = new Map<string, Promise<string>>();

  /** A page may take a failed read for damage and go on, so the job is told directly. */
  constructor(private readonly onChange: (error: Error) => void) {}

  async hold(path: string): Promise<void> {
    if (!isHeldBack(path)) await this.versions.getOrInsertComputed(path, versionOf);
  }

  async check(path: string): Promise<void> {
    const held = await this.versions.get(path);
    const now = held && (await versionOf(path));
    if (now === held) return;
    const change = now === MISSING ? 'was deleted or moved' : 'changed';
    const error = new Interruption(`the file ${change} during the export.`);
    this.onChange(fileError(path, error));
    throw error;
  }
}

/** Only an export's pages have any. The editor reloads a file that changes. */
export const steadySourcesOf = new WeakMap<WebContents, SteadySources>();

/** Runs a page's read of a file. What the system refuses is no fault in the file's content. */
export async function readSteadily<T>(page: WebContents, path: string, read: () => Promise<T>): Promise<T> {
  const sources = steadySourcesOf.get(page);
  await sources?.hold(path);
  try {
    return await read();
  } catch (error) {
    throw error instanceof Error && 'syscall' in error
      ? new Interruption(explainError(error), { cause: error })
      : error;
  } finally {
    await sources?.check(path);
  }
}
