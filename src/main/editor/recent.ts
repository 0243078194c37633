import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { without } from 'es-toolkit';
import * as z from 'zod';
import { saveFile } from '../safety/saving';

const MOST_RECENT = 10;

const listFile = () => join(app.getPath('userData'), 'recent.json');
let recent: string[] | undefined;

function readList(): string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(readFileSync(listFile(), 'utf8')));
  } catch {
    return [];
  }
}

/** Newest first. */
export const recentProjects = (): string[] => (recent ??= readList());

function keepList(paths: string[]): void {
  recent = paths.slice(0, MOST_RECENT);
  // The list is a convenience, and failing to keep it must not fail a save.
  saveFile(listFile(), JSON.stringify(recent)).catch(() => undefined);
}

export function rememberProject(path: string): void {
  keepList([path, ...without(recentProjects(), path)]);
  app.addRecentDocument(path);
}

/** False when it was not in the list. */
export function forgetProject(path: string): boolean {
  const isListed = recentProjects().includes(path);
  if (isListed) keepList(without(recentProjects(), path));
  return isListed;
}
