import { naming } from '@/shared/errors';
import type { Point } from '@/shared/geometry';
import type { BlendMode } from '@/shared/layer-params';
import { fileName } from '@/shared/paths';
import { openFile } from './file';
import { readPictureFormat } from './pictures/signatures';

/** One layer of a layered file. */
export interface Part {
  /** For `MediaRef.part`. */
  readonly part: number;
  readonly name: string;
  /** Its centre, in pixels from the centre of the flat picture. */
  readonly position: Point;
  readonly opacity: number;
  readonly blend: BlendMode;
  readonly visible: boolean;
}

/** A PSD's layers, bottom first. Any other file has none. */
export const listParts = (path: string): Promise<Part[]> =>
  naming(fileName(path), async () => {
    const file = await openFile(path);
    if (file.isFolder || (await readPictureFormat(file)) !== 'PSD') return [];
    return (await import('./pictures/psd')).listPsdParts(await file.readAll());
  });
