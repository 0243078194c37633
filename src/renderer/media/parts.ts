import { naming } from '@/shared/errors';
import { fileName } from '@/shared/paths';
import { openFile } from './file';
import { readPictureFormat } from './pictures/signatures';
import type { Part } from './types';

/** A PSD's layers, bottom first. Any other file has none. */
export const listParts = (path: string): Promise<Part[]> =>
  naming(fileName(path), async () => {
    const file = await openFile(path);
    if (file.isFolder || (await readPictureFormat(file)) !== 'PSD') return [];
    return (await import('./pictures/psd')).listPsdParts(await file.readAll());
  });
