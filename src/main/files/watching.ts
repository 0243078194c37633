// Tells a page when a file that it opened changes. Folders are watched, since programs often save by renaming.
import { watch, type FSWatcher, type WatchEventType } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { WebContents } from 'electron';
import { attempt, debounce, noop } from 'es-toolkit';
import { frameNumbersOf, isFrameFile } from '@/shared/sequences';
import { tell } from '../ipc';
import { perPage } from '../per-page';
import { isHeldBack } from './network';

/** A file is read again only once it has been quiet this long, so that it is not read half written. */
const QUIET_MS = 400;

/** Differs once a file was written, but not once it was only read. */
const stampOf = (file: string): Promise<string> =>
  stat(file).then(
    ({ size, mtimeMs, mode }) => `${size} ${mtimeMs} ${mode}`,
    () => 'missing',
  );

class PageWatcher {
  private readonly folders = new Map<string, FSWatcher>();
  /** For each file on disk, the paths that the page knows it by. */
  private readonly sourcesOf = new Map<string, Set<string>>();
  private readonly announcers = new Map<string, () => void>();
  private readonly stamps = new Map<string, Promise<string>>();

  constructor(private readonly page: WebContents) {
    page.once('destroyed', () => this.folders.forEach((watcher) => watcher.close()));
  }

  add(file: string, source: string): void {
    if (isHeldBack(file)) return;
    this.sourcesOf.getOrInsert(file, new Set()).add(source);
    this.announcers.getOrInsertComputed(source, () =>
      debounce(() => tell(this.page, 'file:changed', source), QUIET_MS),
    );
    this.stamps.getOrInsertComputed(file, stampOf);
    this.watchFolder(dirname(file));
  }

  private watchFolder(folder: string): void {
    if (this.folders.has(folder)) return;
    // A folder that is missing or cannot be watched only goes without reloading.
    const [, watcher] = attempt(() =>
      watch(folder, { persistent: false }, (kind, name) => void this.notice(kind, folder, name)),
    );
    if (watcher) this.folders.set(folder, watcher.on('error', noop));
  }

  private async notice(kind: WatchEventType, folder: string, name: string | null): Promise<void> {
    if (!name) return;
    const file = join(folder, name);
    const sources = [...(this.sourcesOf.get(file) ?? [])];
    const takesFile = (sequence: string) => resolve(sequence) === folder || frameNumbersOf([sequence, file]);
    if (isFrameFile(name)) sources.push(...[...(this.sourcesOf.get(join(folder, ANY_FRAME)) ?? [])].filter(takesFile));
    if (sources.length === 0) return;
    const [before, after] = [this.stamps.get(file), stampOf(file)];
    this.stamps.set(file, after);
    // Windows reports a read as a change too, and each reload would cause the next.
    if (kind === 'change' && (await before) === (await after)) return;
    for (const source of sources) this.announcers.get(source)!();
  }
}

/** Stands for every picture in a folder. No file has this name. */
const ANY_FRAME = '\0';

const watcherOf = perPage((page) => new PageWatcher(page));

export const watchFile = (page: WebContents, path: string): void => watcherOf(page).add(path, path);

/** A sequence changes when any of its frames does, and when it gains one. */
export function watchSequence(page: WebContents, path: string, frames: readonly string[]): void {
  const files = [...frames, join(dirname(frames[0]!), ANY_FRAME)];
  for (const file of files) watcherOf(page).add(file, path);
}
