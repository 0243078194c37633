import { naming } from '@/shared/errors';
import { fileName } from '@/shared/paths';
import { openFile } from './file';
import { readPictureFormat } from './pictures/signatures';
import { inWorker } from './pictures/worker';
import type { LayeredFile } from './types';

/** A PSD's layers. Any other file has none. */
export const readLayers = (path: string): Promise<LayeredFile | undefined> =>
  naming(fileName(path), async () => {
    const file = await openFile(path);
    if (file.isFolder || (await readPictureFormat(file)) !== 'PSD') return undefined;
    return inWorker('readPsdLayers', await file.readAll());
  });
