// A page may read only what the user dropped or picked, or what the open project names.
import type { WebContents } from 'electron';

const readablePaths = new WeakMap<WebContents, Set<string>>();

export function allowReading(page: WebContents, paths: Iterable<string>): void {
  const allowed = readablePaths.get(page) ?? new Set();
  for (const path of paths) allowed.add(path);
  readablePaths.set(page, allowed);
}

export function checkReadable(page: WebContents, path: string): void {
  if (!readablePaths.get(page)?.has(path)) throw new Error('Keystack was not given this file. Import it first.');
}

export const readableBy = (page: WebContents): ReadonlySet<string> => readablePaths.get(page) ?? new Set();
