import type { MediaRef } from '@/shared/project';
import type { MediaSource } from './types';

/** Opens each file once, for everyone who shows or plays it. */
export interface MediaLibrary {
  /** Fails with a message that names the file and the cause. */
  open(media: MediaRef): Promise<MediaSource>;
  /** The text of a small file, such as a LUT. */
  readText(path: string): Promise<string>;
  /** Changes whenever the file is forgotten, for use in cache keys. */
  revisionOf(path: string): number;
  /** Closes a file's sources, so that the next `open` reads it afresh. */
  forget(path: string): void;
  /** Forgets every other file. */
  keepOnly(paths: Iterable<string>): void;
}
