import { createHash } from 'node:crypto';
import { access, constants, readFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFile } from 'atomically';
import { BACKUP_ENDING } from '@/shared/format/project-file';
import type { Project } from '@/shared/project';
import { projectText } from '../files/documents';
import { undefinedIfMissing, workOnFile } from '../files/system-errors';

/** Windows holds a file for a moment while it is scanned, so a refused rename is tried again for this long. */
const RETRY_MS = 1500;

/** Stands for a file's content, to tell later whether another program changed it. */
export type Fingerprint = string;

const fingerprint = (content: string | Uint8Array): Fingerprint => createHash('sha256').update(content).digest('hex');

export const readIfThere = (path: string): Promise<Buffer | undefined> => readFile(path).catch(undefinedIfMissing);

export async function fingerprintOf(path: string): Promise<Fingerprint | undefined> {
  const content = await workOnFile(path, () => readIfThere(path));
  return content && fingerprint(content);
}

/** The file is either whole and new, or as it was. Missing folders are made. It keeps its mode by default. */
export const saveFile = (path: string, content: string | Uint8Array, mode?: number): Promise<void> =>
  workOnFile(path, () => writeFile(path, content, { timeout: RETRY_MS, mode }));

/** Keeps the previous save beside the new one. */
export async function saveProject(project: Project, path: string): Promise<Fingerprint> {
  const text = projectText(project, path);
  const previous = await workOnFile(path, async () => {
    // Making the folder again would hide the work under the mount point of a drive that is gone.
    await access(dirname(path), constants.W_OK);
    const content = await readIfThere(path);
    // A rename would replace even a file that the user made read-only.
    if (content) await access(path, constants.W_OK);
    return content;
  });
  if (previous && fingerprint(previous) !== fingerprint(text)) {
    // The backup of a private project is private too.
    await saveFile(path + BACKUP_ENDING, previous, (await stat(path)).mode);
  }
  await saveFile(path, text);
  return fingerprint(text);
}
