import type { FileFacts } from '@/shared/ipc/files';
import { ask, askInBatches } from '../bridge';
import type { Bytes } from '@/shared/bytes';

export interface MediaFile extends FileFacts {
  readonly path: string;
  read(start: number, length: number): Promise<Bytes>;
  readAll(): Promise<Bytes>;
}

const LARGEST_WHOLE_FILE = 2 ** 31 - 1;

const askToOpen = askInBatches('file:open', (send) => queueMicrotask(send));

export async function openFile(path: string): Promise<MediaFile> {
  const { head, ...facts } = await askToOpen(path);
  const read = async (start: number, length: number) =>
    Math.min(start + length, facts.size) <= head.length
      ? head.slice(start, start + length)
      : ask('file:read', { path, start, length });
  return {
    ...facts,
    path,
    read,
    async readAll() {
      if (facts.size > LARGEST_WHOLE_FILE) throw new Error('the file is larger than the 2 GB limit for a picture.');
      return read(0, facts.size);
    },
  };
}
