import { noop } from 'es-toolkit';
import { naming } from '@/shared/errors';
import { fileName } from '@/shared/paths';
import type { MediaRef } from '@/shared/project';
import { ask } from '../bridge';
import { openFile, type MediaFile } from './file';
import { openSource } from './open';
import type { MediaSource } from './types';

/** Room for the largest LUT, written out with six decimals. */
const LARGEST_TEXT = 500 * 2 ** 20;

/** Tells apart the ways in which one path can be read. */
export const useOf = ({ sequenceRate, frames, part }: MediaRef): string => JSON.stringify([sequenceRate, frames, part]);

/** Opens each file once, for everyone who shows or plays it. */
export class MediaLibrary {
  /** By path, then by how the file is used. A failure is kept too, until its file is forgotten. */
  private readonly sources = new Map<string, Map<string, Promise<MediaSource>>>();
  private readonly revisions = new Map<string, number>();
  private readonly identities = new Map<string, Promise<string>>();
  private readonly filesAhead = new Map<string, Promise<MediaFile>>();

  /** Fails with a message that names the file and the cause. */
  open(media: MediaRef): Promise<MediaSource> {
    const uses = this.sources.getOrInsert(media.path, new Map());
    const source = uses.getOrInsertComputed(useOf(media), () =>
      openSource(media, this.filesAhead.get(media.path) ?? openFile(media.path)),
    );
    this.filesAhead.delete(media.path);
    return source;
  }

  /** Fetches the start of a file that will soon be opened. A failure waits until then. */
  readAhead(path: string): void {
    const file = openFile(path);
    file.catch(noop);
    this.filesAhead.set(path, file);
  }

  /** The text of a small file, such as a LUT. */
  readText(path: string): Promise<string> {
    return naming(fileName(path), async () => {
      const file = await openFile(path);
      if (file.size > LARGEST_TEXT) throw new Error('the file is too large to be read as text.');
      return new TextDecoder().decode(await file.readAll());
    });
  }

  /** The same in every run, for as long as the file is read the same way and is not changed. */
  async identify(media: MediaRef): Promise<string> {
    const [{ path, sequenceRate }, use] = [media, useOf(media)];
    const stamp = this.identities.getOrInsertComputed(`${this.revisionOf(path)} ${use} ${path}`, async () =>
      ask('file:identify', sequenceRate ? await ask('sequence:list', path).catch(() => [path]) : [path]),
    );
    return use + (await stamp);
  }

  /** Changes whenever the file is forgotten, for use in cache keys. */
  revisionOf(path: string): number {
    return this.revisions.get(path) ?? 0;
  }

  /** Closes a file's sources, so that the next `open` reads it afresh. */
  forget(path: string): void {
    for (const source of this.sources.get(path)?.values() ?? []) source.then((opened) => opened.close(), noop);
    this.sources.delete(path);
    this.revisions.set(path, this.revisionOf(path) + 1);
  }

  /** Forgets every other file. */
  keepOnly(paths: Iterable<string>): void {
    const kept = new Set(paths);
    for (const path of this.sources.keys()) if (!kept.has(path)) this.forget(path);
  }
}
