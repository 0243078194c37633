// Tells a page when a file that it opened changes. Folders are watched, since programs often save by renaming.
import { watch, type FSWatcher } from 'node:fs';
import { dirname, join } from 'node:path';
import type { WebContents } from 'electron';
import { attempt, debounce, noop } from 'es-toolkit';
import { isFrameFile } from '@/shared/sequences';
import { tell } from '../ipc';
import { perPage } from '../per-page';
import { isHeldBack } from './network';

/** A file is read again only once it has been quiet this long, so that it is not read half written. */
const QUIET_MS = 400;

class PageWatcher {
  private readonly folders = new Map<string, FSWatcher>();
  /** For each file on disk, the paths that the page knows it by. */
  private readonly sourcesOf = new Map<string, Set<string>>();
  private readonly announcers = new Map<string, () => void>();

  constructor(private readonly page: WebContents) {
    page.once('destroyed', () => this.folders.forEach((watcher) => watcher.close()));
  }

  add(file: string, source: string): void {
    this.sourcesOf.set(file, (this.sourcesOf.get(file) ?? new Set<string>()).add(source));
    if (!this.announcers.has(source)) {
      this.announcers.set(
        source,
        debounce(() => tell(this.page, 'file:changed', source), QUIET_MS),
      );
    }
    this.watchFolder(dirname(file));
  }

  private watchFolder(folder: string): void {
    if (this.folders.has(folder) || isHeldBack(folder)) return;
    // A folder that is missing or cannot be watched only goes without reloading.
    const [, watcher] = attempt(() => watch(folder, { persistent: false }, (_kind, name) => this.notice(folder, name)));
    if (watcher) this.folders.set(folder, watcher.on('error', noop));
  }

  private notice(folder: string, name: string | null): void {
    if (!name) return;
    const sources = [...(this.sourcesOf.get(join(folder, name)) ?? [])];
    if (isFrameFile(name)) sources.push(...(this.sourcesOf.get(join(folder, ANY_FRAME)) ?? []));
    for (const source of sources) this.announcers.get(source)!();
  }
}

/** Stands for every picture in a folder. No file has this name. */
const ANY_FRAME = '\0';

const watcherOf = perPage((page) => new PageWatcher(page));

export const watchFile = (page: WebContents, path: string): void => watcherOf(page).add(path, path);

/** A sequence changes when any of its frames does, and a folder also when it gains one. */
export function watchSequence(page: WebContents, path: string, frames: readonly string[]): void {
  const files = frames.includes(path) ? frames : [join(path, ANY_FRAME)];
  for (const file of files) watcherOf(page).add(file, path);
}
