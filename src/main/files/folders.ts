import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { partition } from 'es-toolkit';
import type { FolderListing } from '@/shared/ipc/media';
import { compareNames } from '@/shared/sequences';
import { readFacts } from './facts';

/** What file managers leave behind. */
const HIDDEN = /^(\.|thumbs\.db$|desktop\.ini$)/i;

/** Gives nothing for a file. */
export async function listFolder(folder: string): Promise<FolderListing | undefined> {
  if (!(await readFacts(folder)).isFolder) return undefined;
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !HIDDEN.test(name));
  const [folders, files] = partition(entries, (entry) => entry.isDirectory()).map((some) =>
    some.map(({ name }) => join(folder, name)).sort(compareNames),
  );
  return { files: files!, folders: folders! };
}
