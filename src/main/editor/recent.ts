import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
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

export function rememberProject(path: string): void {
  recent = [path, ...recentProjects().filter((other) => other !== path)].slice(0, MOST_RECENT);
  app.addRecentDocument(path);
  // The list is a convenience, and failing to keep it must not fail a save.
  saveFile(listFile(), JSON.stringify(recent)).catch(() => undefined);
}
