// Whether a container says that it is longer than its file, as after a copy that was broken off.
import { tagAt } from '../bytes';
import type { MediaFile } from '../file';
import { topBoxesOf } from './boxes';

const EBML_MAGIC = '\x1a\x45\xdf\xa3';
const HEAD_BYTES = 256;

/** Where the content of the EBML element at `at` ends, if it says. Its id has four bytes. */
function elementEnd(head: Uint8Array, at: number): number | undefined {
  const first = head[at + 4] ?? 0;
  const length = Math.clz32(first) - 23;
  const size = head.subarray(at + 5, at + 4 + length).reduce((sum, byte) => sum * 256 + byte, first & (255 >> length));
  return size < 2 ** (7 * length) - 1 ? at + 4 + length + size : undefined;
}

export async function isCutShort(file: MediaFile): Promise<boolean> {
  const head = await file.read(0, HEAD_BYTES);
  if (tagAt(head, 0, 4) === EBML_MAGIC) return (elementEnd(head, elementEnd(head, 0) ?? 0) ?? 0) > file.size;
  return (await topBoxesOf(file)).some(({ end }) => end > file.size);
}
