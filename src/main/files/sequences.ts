import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { compareNames, findSequences, isFrameFile } from '@/shared/sequences';
import { readFacts } from './facts';

/** The frames in a folder, or the run of numbered files that `path` belongs to. */
export async function listSequence(path: string): Promise<string[]> {
  const { isFolder } = await readFacts(path);
  const folder = isFolder ? path : dirname(path);
  const pictures = (await readdir(folder)).filter(isFrameFile).map((name) => join(folder, name));
  const sequences = findSequences(pictures);
  if (!isFolder) return sequences.find(({ paths }) => paths.includes(path))?.paths ?? [path];
  if (pictures.length === 0) throw new Error('the folder holds no pictures.');
  return sequences[0]?.paths ?? pictures.sort(compareNames);
}
