import { constants, copyFile, mkdir, rm } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { effectCatalog } from '@/shaders/registry';
import { PROJECT_EXTENSION } from '@/shared/format/project-file';
import { allLayers } from '@/shared/layer-tree';
import { fileName, fileStem } from '@/shared/paths';
import type { Project } from '@/shared/project';
import { mapPaths, pathsOf } from '@/shared/project-paths';
import { fileOf } from '@/shared/sources';
import { readFacts } from '../files/facts';
import { listSequence } from '../files/sequences';
import { errorCode, workOnFile } from '../files/system-errors';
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
async function copyMedia(project: Project, folder: string): Promise<Map<string, string>> {
  const sequences = allLayers(project.layers).flatMap(({ source }) =>
    fileOf({ source })?.sequenceRate === undefined ? [] : [fileOf({ source })!.path],
  );
  const nameFor = createNamer();
  async function copyOne(path: string): Promise<string> {
    const { isFolder } = await readFacts(path);
    if (!isFolder && !sequences.includes(path)) {
      const target = join(folder, nameFor(fileStem(path), extname(path)));
      await copy(path, target);
      return target;
    }
    const target = join(folder, nameFor(fileStem(path)));
    await mkdir(target);
    for (const frame of await listSequence(path)) await copy(frame, join(target, fileName(frame)));
    return isFolder ? target : join(target, fileName(path));
  }

  await mkdir(folder);
  const copies = new Map<string, string>();
  for (const path of pathsOf(project, effectCatalog)) copies.set(path, await workOnFile(path, () => copyOne(path)));
  return copies;
}

/** Copies a project and all that it uses into a new folder, or leaves nothing. Gives the new project's path. */
export async function collectFiles(project: Project, name: string, folder: string): Promise<string> {
  await workOnFile(folder, () =>
    mkdir(folder).catch((error) => {
      throw errorCode(error) === 'EEXIST' ? new Error('this exists already. Choose a new name for the folder.') : error;
    }),
  );
  try {
    const copies = await copyMedia(project, join(folder, 'media'));
    const path = join(folder, `${name}.${PROJECT_EXTENSION}`);
    await saveProject(
      mapPaths(project, effectCatalog, (original) => copies.get(original)!),
      path,
    );
    return path;
  } catch (error) {
    await rm(folder, { recursive: true, force: true });
    throw error;
  }
}
