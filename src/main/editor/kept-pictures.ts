// A pasted picture has no file of its own. It lives in the app's folder, and is copied beside each saved project.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { app } from 'electron';
import { effectCatalog } from '@/shaders/registry';
import { fileStem } from '@/shared/paths';
import type { Project } from '@/shared/project';
import { mapPaths, pathsOf } from '@/shared/project-paths';
import { saveFile } from '../safety/saving';
import { safeFileName } from './dialogs';

const PICTURE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp', 'gif', 'bmp', 'avif', 'svg', 'tiff'];

const keptFolder = () => join(app.getPath('userData'), 'pictures');

/** Named by content, so pasting a picture twice keeps one file and never replaces another. */
export async function keepPicture(name: string, extension: string, bytes: Uint8Array): Promise<string> {
  if (!PICTURE_EXTENSIONS.includes(extension)) {
    throw new Error('Only pictures can be pasted. Drop other files instead.');
  }
  const digest = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  const path = join(keptFolder(), digest, `${safeFileName(name)}.${extension}`);
  await saveFile(path, bytes);
  return path;
}

/** The project as it should be saved at `projectPath`, so that its folder can be moved or sent. */
export async function withPicturesBeside(project: Project, projectPath: string): Promise<Project> {
  // Saving reports a folder that is gone. Copying must not make it again first.
  if (!existsSync(dirname(projectPath))) return project;
  const kept = pathsOf(project, effectCatalog).filter(
    (path) => dirname(dirname(path)) === keptFolder() && existsSync(path),
  );
  const folder = join(dirname(projectPath), `${fileStem(projectPath)} pictures`);
  const copies = new Map(kept.map((path) => [path, join(folder, relative(keptFolder(), path))]));
  for (const [path, copy] of copies) if (!existsSync(copy)) await saveFile(copy, await readFile(path));
  return mapPaths(project, effectCatalog, (path) => copies.get(path) ?? path);
}
