// What Mediabunny leaves unread in MP4 and QuickTime files.
import { range, sumBy } from 'es-toolkit';
import { tagAt, dataViewOf } from '../bytes';
import type { MediaFile } from '../file';

interface Box {
  readonly type: string;
  /** Of its content. */
  readonly start: number;
  readonly end: number;
}

const LONGEST_HEADER = 16;
/** A fragmented file has thousands, and says all that matters here in the first few. */
const MOST_BOXES = 32;
const MOST_EDITS = 8;
const EMPTY_EDIT = -1;
const NORMAL_RATE = 0x10000;

async function boxesIn(file: MediaFile, { start, end }: Omit<Box, 'type'>): Promise<Box[]> {
  const boxes: Box[] = [];
  for (let at = start; at + LONGEST_HEADER <= Math.min(end, file.size) && boxes.length < MOST_BOXES;) {
    const header = await file.read(at, LONGEST_HEADER);
    const isLong = dataViewOf(header).getUint32(0) === 1;
    const size = isLong ? Number(dataViewOf(header).getBigUint64(8)) : dataViewOf(header).getUint32(0) || end - at;
    boxes.push({ type: tagAt(header, 4, 4), start: at + (isLong ? 16 : 8), end: (at += size) });
  }
  return boxes;
}

/** None for any other kind of file. */
export async function topBoxesOf(file: MediaFile): Promise<Box[]> {
  const isBoxed = /^(ftyp|moov|wide|mdat)$/.test(tagAt(await file.read(4, 4), 0, 4));
  return isBoxed ? boxesIn(file, { start: 0, end: file.size }) : [];
}

async function find(file: MediaFile, boxes: Box[], [type, ...rest]: string[]): Promise<Box[]> {
  const found = boxes.filter((box) => box.type === type);
  if (rest.length === 0) return found;
  return find(file, (await Promise.all(found.map((box) => boxesIn(file, box)))).flat(), rest);
}

/** Its times have 32 bits in version 0, and 64 in version 1. */
async function readVersioned(file: MediaFile, { start }: Box) {
  const view = dataViewOf(await file.read(start, 256));
  const timeBytes = view.getUint8(0) === 1 ? 8 : 4;
  return {
    view,
    timeBytes,
    timeAt: (at: number) => (timeBytes === 8 ? Number(view.getBigInt64(at)) : view.getInt32(at)),
  };
}

async function readEdits(file: MediaFile, list: Box) {
  const { view, timeBytes, timeAt } = await readVersioned(file, list);
  return range(Math.min(view.getUint32(4), MOST_EDITS)).map((index) => {
    const at = 8 + index * (2 * timeBytes + 4);
    return { length: timeAt(at), from: timeAt(at + timeBytes), rate: view.getUint32(at + 2 * timeBytes) };
  });
}

export interface Editing {
  /** The timestamp at which a trimmed clip stops, though its file holds more. */
  readonly end: number;
  /** Parts are cut out of the middle, or play at another rate. */
  readonly isComplex: boolean;
}

export async function readEditing(file: MediaFile): Promise<Editing> {
  const top = await topBoxesOf(file);
  const [header] = await find(file, top, ['moov', 'mvhd']);
  const lists = await find(file, top, ['moov', 'trak', 'edts', 'elst']);
  // The lists of a fragmented file were written before its length was known.
  if (!header || top.some(({ type }) => type === 'moof')) return { end: Infinity, isComplex: false };
  const { view, timeBytes } = await readVersioned(file, header);
  const tracks = await Promise.all(lists.map((list) => readEdits(file, list)));
  const isEveryTrackListed = lists.length === (await find(file, top, ['moov', 'trak'])).length;
  const ticks = Math.max(0, ...tracks.map((edits) => sumBy(edits, ({ length }) => length)));
  const shown = tracks.map((edits) => edits.filter(({ from }) => from !== EMPTY_EDIT));
  return {
    end: (isEveryTrackListed && ticks / view.getUint32(4 + 2 * timeBytes)) || Infinity,
    isComplex: shown.some((edits) => edits.length > 1 || edits.some(({ rate }) => rate !== NORMAL_RATE)),
  };
}
