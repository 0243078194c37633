import { once } from 'es-toolkit';
import type { Size } from '@/shared/geometry';
import { fromUpload, type Picture, type Upload } from './picture';

/** Pixels that are made only if the GPU does not hold them already. `id` must tell their contents. */
export function uploadOnDemand(id: string, { width, height }: Size, make: () => Upload['data']): Picture {
  const made = once(make);
  return fromUpload({
    id,
    width,
    height,
    channels: 4,
    get data() {
      return made();
    },
  });
}

/** One row of float RGBA entries. */
export const table = (id: string, length: number, entry: (index: number) => readonly number[]): Picture =>
  uploadOnDemand(id, { width: length, height: 1 }, () => {
    const data = new Float32Array(4 * length);
    for (let index = 0; index < length; index++) data.set(entry(index), 4 * index);
    return data;
  });
