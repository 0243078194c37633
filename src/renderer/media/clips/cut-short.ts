// Whether a container says that it is longer than its file, as after a copy that was broken off.
import { tagAt, viewOf, type MediaFile } from '../file';

const EBML_MAGIC = '\x1a\x45\xdf\xa3';
const HEAD_BYTES = 256;
/** A fragmented file has thousands, but states no length to fall short of. */
const MOST_BOXES = 16;

/** Where the content of the EBML element at `at` ends, if it says. Its id has four bytes. */
function elementEnd(head: Uint8Array, at: number): number | undefined {
  const first = head[at + 4] ?? 0;
  const length = Math.clz32(first) - 23;
  const size = head.subarray(at + 5, at + 4 + length).reduce((sum, byte) => sum * 256 + byte, first & (255 >> length));
  return size < 2 ** (7 * length) - 1 ? at + 4 + length + size : undefined;
}

async function lastBoxEnd(file: MediaFile): Promise<number> {
  let end = 0;
  for (let count = 0; count < MOST_BOXES && end + 16 <= file.size; count++) {
    const header = viewOf(await file.read(end, 16));
    end += header.getUint32(0) === 1 ? Number(header.getBigUint64(8)) : header.getUint32(0);
  }
  return end;
}

export async function isCutShort(file: MediaFile): Promise<boolean> {
  const head = await file.read(0, HEAD_BYTES);
  if (tagAt(head, 0, 4) === EBML_MAGIC) return (elementEnd(head, elementEnd(head, 0) ?? 0) ?? 0) > file.size;
  return tagAt(head, 4, 4) === 'ftyp' && (await lastBoxEnd(file)) > file.size;
}
