import { naming } from '@/shared/errors';
import { fileName } from '@/shared/paths';
import type { MediaRef } from '@/shared/project';
import type { MediaFile } from './file';
import { openPicture } from './pictures/open-picture';
import { openSequence } from './pictures/sequence';
import { readPictureFormat } from './pictures/signatures';
import type { MediaSource } from './types';

async function openByContent(media: MediaRef, file: MediaFile): Promise<MediaSource> {
  if (file.isFolder || media.sequenceRate !== undefined) return openSequence(media);
  if (file.size === 0) throw new Error('the file is empty.');
  const format = await readPictureFormat(file);
  if (format) return openPicture(file, format, media.part);
  const { openClip } = await import('./clips/open-clip');
  return openClip(file);
}

/** Opens any kind of file. Every failure, now or while reading, names the file. */
export async function openSource(media: MediaRef, file: Promise<MediaFile>): Promise<MediaSource> {
  const name = fileName(media.path);
  const source = await naming(name, async () => openByContent(media, await file));
  const readers = new Set<{ close(): void }>();
  const closerOf = (reader: { close(): void }) => {
    readers.add(reader);
    return () => void (readers.delete(reader) && reader.close());
  };
  return {
    info: source.info,
    fileAt: source.fileAt,
    openFrames() {
      const reader = source.openFrames();
      return { frameAt: (time, density) => naming(name, () => reader.frameAt(time, density)), close: closerOf(reader) };
    },
    openSound(tracks) {
      const reader = source.openSound(tracks);
      return { read: (start, length) => naming(name, () => reader.read(start, length)), close: closerOf(reader) };
    },
    close() {
      for (const reader of readers) reader.close();
      readers.clear();
      source.close();
    },
  };
}
