import { messageOf } from '@/shared/errors';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder.',
  ENOTDIR: 'there is no such folder.',
  EISDIR: 'this is a folder.',
  EACCES: 'permission was denied.',
  EPERM: 'permission was denied.',
  EROFS: 'the disk is read-only.',
  ENOSPC: 'the disk is full.',
  EDQUOT: 'the disk quota is used up.',
  EFBIG: 'the file is too large for this disk.',
  EIO: 'the disk could not be read or written.',
  EBUSY: 'another program is using the file.',
  ENAMETOOLONG: 'the name is too long.',
  ELOOP: 'its links make a loop.',
};

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** For a `catch`, where a file that does not exist is no fault. */
export function undefinedIfMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
}

/** An error's cause in plain words. */
export const explainError = (error: unknown): string => CAUSES[errorCode(error) ?? ''] ?? messageOf(error);

export const fileError = (path: string, cause: unknown): Error =>
  new Error(`${path}: ${explainError(cause)}`, { cause });

/** Runs work on a file, so that any failure names the file and its cause in plain words. */
export async function workOnFile<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw fileError(path, error);
  }
}
