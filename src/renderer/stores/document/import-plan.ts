// What a drop of files and folders stands for: single files, and runs of numbered pictures.
import { isEqual } from 'es-toolkit';
import { fileName } from '@/shared/paths';
import { isProjectFile } from '@/shared/format/project-file';
import type { MediaRef } from '@/shared/project';
import { timeSequence } from '@/shared/sequence-timing';
import { findSequences, frameNumbersOf, type Sequence } from '@/shared/sequences';
import { ask } from '../../bridge';

/** More numbered pictures than this are taken for a sequence, and separate layers are the offer. */
const MOST_LOOSE_FRAMES = 12;

export interface Run extends Sequence {
  /** The dropped folder that holds this run and nothing else. */
  readonly folder?: string;
  readonly isSequence: boolean;
}

export interface ImportPlan {
  /** With each folder's files in its place. */
  readonly files: readonly string[];
  readonly runs: readonly Run[];
  /** Of what the folders hold, what is not looked into. */
  readonly leftOut: readonly string[];
}

/** A path that cannot be listed is taken for a file, and opening it then names the cause. */
async function expand(path: string) {
  const listing = await ask('folder:list', path).catch(() => undefined);
  if (!listing) return { files: [path], leftOut: [] };
  const files = listing.files.filter((file) => !isProjectFile(file));
  const leftOut = [...listing.folders, ...listing.files.filter(isProjectFile)].map(fileName);
  return { folder: path, files: files.length + leftOut.length > 0 ? files : [path], leftOut };
}

export async function planImport(paths: readonly string[]): Promise<ImportPlan> {
  const expanded = await Promise.all(paths.map(expand));
  const files = [...new Set(expanded.flatMap((each) => each.files))];
  const runs = findSequences(files).map((run): Run => {
    const folder = expanded.find((each) => each.folder && isEqual(each.files, run.paths))?.folder;
    const isLikely = folder !== undefined || run.paths.length > MOST_LOOSE_FRAMES;
    return { ...run, folder, isSequence: isLikely && timeSequence(run.paths).followsNumbers };
  });
  return { files, runs, leftOut: expanded.flatMap((each) => each.leftOut) };
}

/** A run that was picked whole has no range, so that it grows with its files. */
export async function refOfRun({ first, paths, folder }: Run): Promise<MediaRef> {
  if (folder) return { path: folder };
  const onDisk = await ask('sequence:list', first);
  const numbers = frameNumbersOf(paths);
  const isWhole = onDisk[0] === first && onDisk.at(-1) === paths.at(-1);
  return isWhole || !numbers ? { path: first } : { path: first, frames: [numbers[0]!, numbers.at(-1)!] };
}
