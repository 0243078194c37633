import { naming } from '@/shared/errors';
import { fileName } from '@/shared/paths';
import { openFile } from './file';
import { readPictureFormat } from './pictures/signatures';
import type { LayeredFile } from './types';

/** A PSD's layers. Any other file has none. */
export const readLayers = (path: string): Promise<LayeredFile | undefined> =>
  naming(fileName(path), async () => {
    const file = await openFile(path);
    if (file.isFolder || (await readPictureFormat(file)) !== 'PSD') return undefined;
    return (await import('./pictures/psd-layers')).readPsdLayers(await file.readAll());
  });
