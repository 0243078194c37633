import { constants, copyFile, mkdir, rm } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { difference } from 'es-toolkit';
import { effectCatalog } from '@/shaders/registry';
import { PROJECT_EXTENSION } from '@/shared/format/project-file';
import type { Collected } from '@/shared/ipc/editor';
import { fileName, fileStem } from '@/shared/paths';
import type { Project } from '@/shared/project';
import { mapPaths, neededPaths, pathsOf } from '@/shared/project-paths';
import { readFacts } from '../files/facts';
import { framesOf, mediaOf } from '../files/media-files';
import { errorCode, fileError, workOnFile } from '../files/system-errors';
import { saveProject } from './saving';

/** Numbers names that would clash, also on a disk that ignores case. */
function createNamer(): (stem: string, extension?: string) => string {
  const taken = new Set<string>();
  return (stem, extension = '') => {
    let name = stem + extension;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem} (${count})${extension}`;
    taken.add(name.toLowerCase());
    return name;
  };
}

const copy = (from: string, to: string) => copyFile(from, to, constants.COPYFILE_FICLONE);

/** Gives the copies' paths by the originals'. Each sequence gets a folder, so that no other file joins it. */
async function copyMedia(project: Project, paths: readonly string[], folder: string): Promise<Map<string, string>> {
  const sequences = mediaOf(project).filter(({ sequenceRate }) => sequenceRate !== undefined);
  const nameFor = createNamer();
  async function copyOne(path: string): Promise<string> {
    const frames = await framesOf(sequences.find((each) => each.path === path) ?? { path });
    if (!frames) {
      const target = join(folder, nameFor(fileStem(path), extname(path)));
      await copy(path, target);
      return target;
    }
    const target = join(folder, nameFor(fileStem(path)));
    await mkdir(target);
    for (const frame of frames) await copy(frame, join(target, fileName(frame)));
    return frames.includes(path) ? join(target, fileName(path)) : target;
  }

  await mkdir(folder);
  const copies = new Map<string, string>();
  for (const path of paths) copies.set(path, await workOnFile(path, () => copyOne(path)));
  return copies;
}

/** The missing files that the project can do without. Any other missing file is refused. */
export async function findLeftOut(project: Project): Promise<string[]> {
  const needed = neededPaths(project, effectCatalog);
  const leftOut: string[] = [];
  for (const path of pathsOf(project, effectCatalog)) {
    await readFacts(path).catch((error) => {
      if (needed.has(path)) throw fileError(path, error);
      leftOut.push(path);
    });
  }
  return leftOut;
}

/** Copies a project and all that it uses into a new folder, or leaves nothing. */
export async function collectFiles(project: Project, name: string, folder: string): Promise<Collected> {
  const leftOut = await findLeftOut(project);
  await workOnFile(folder, () =>
    mkdir(folder).catch((error) => {
      throw errorCode(error) === 'EEXIST' ? new Error('this exists already. Choose a new name for the folder.') : error;
    }),
  );
  try {
    const copies = await copyMedia(
      project,
      difference(pathsOf(project, effectCatalog), leftOut),
      join(folder, 'media'),
    );
    const path = join(folder, `${name}.${PROJECT_EXTENSION}`);
    await saveProject(
      mapPaths(project, effectCatalog, (original) => copies.get(original) ?? original),
      path,
    );
    return { path, leftOut };
  } catch (error) {
    await rm(folder, { recursive: true, force: true });
    throw error;
  }
}
