// AVI, WAV and AIFF: chunks, each with a tag and a length.
import { dataViewOf, tagAt } from '@/shared/bytes';
import type { Hole, Survey } from '@/shared/survey';
import { FileWindow, type ClipFile } from './window';

const HEAD_BYTES = 12;
const CHUNK_TAG = /^[\w ]{4}$/;
const FRAME_TAG = /^\d\dd[bc]$/;
/** A writer that cannot seek back leaves a length about this large. */
const UNKNOWN_LENGTH = 0x7fff0000;
const MICROSECONDS = 1e6;

/** Times come from counting frames, so all that follows a hole is out of place. */
async function findAviHoles(file: ClipFile, end: number): Promise<Hole[]> {
  const window = new FileWindow(file);
  let [at, frames, frameLength] = [HEAD_BYTES, 0, 0];
  while (at + HEAD_BYTES <= end) {
    const head = await window.from(at, HEAD_BYTES);
    const [tag, length] = [tagAt(head, 0, 4), dataViewOf(head).getUint32(4, true)];
    if (tag === 'idx1') break;
    if (!CHUNK_TAG.test(tag)) return [{ from: Math.max(0, frames - 1) * frameLength, to: Infinity }];
    if (tag === 'avih') frameLength = dataViewOf(head).getUint32(8, true) / MICROSECONDS;
    if (FRAME_TAG.test(tag)) frames++;
    at += tag === 'LIST' ? HEAD_BYTES : 8 + length + (length % 2);
  }
  return [];
}

export async function surveyRiff(file: ClipFile, searched: number): Promise<Survey> {
  const first = await file.read(0, HEAD_BYTES);
  const lengthOf = (head: Uint8Array) => dataViewOf(head).getUint32(4, tagAt(head, 0, 4) === 'RIFF');
  const isAvi = tagAt(first, 8, 4) === 'AVI ';
  let end = 8 + lengthOf(first);
  if (end >= UNKNOWN_LENGTH) return {};
  const holes = isAvi ? await findAviHoles(file, Math.min(end, file.size, searched)) : [];
  // An AVI of more than a gigabyte goes on in further parts.
  while (isAvi && end + HEAD_BYTES <= file.size) {
    const head = await file.read(end, HEAD_BYTES);
    if (tagAt(head, 0, 4) !== 'RIFF') break;
    end += 8 + lengthOf(head);
  }
  // Some writers of WAV count the head, or a padding byte that they leave out.
  return { isCutShort: end > file.size + 8, holes };
}
