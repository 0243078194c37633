// A page may read only what the user dropped or picked, or what the open project names.
import type { WebContents } from 'electron';
import { perPage } from '../per-page';

const readablePaths = perPage(() => new Set<string>());

export function allowReading(page: WebContents, paths: Iterable<string>): void {
  for (const path of paths) readablePaths(page).add(path);
}

export function checkReadable(page: WebContents, path: string): void {
  if (!readablePaths(page).has(path)) throw new Error('Keystack was not given this file. Import it first.');
}

/** The set only grows, in the order that paths were allowed. */
export const readableBy: (page: WebContents) => ReadonlySet<string> = readablePaths;
