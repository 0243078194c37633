// What Mediabunny leaves unread in MP4 and QuickTime files.
import { range, sumBy } from 'es-toolkit';
import { tagAt, dataViewOf } from '@/shared/bytes';
import type { ClipFile } from './window';
import type { SoundRole, Speaker, Editing, Survey } from '@/shared/survey';

interface Box {
  readonly type: string;
  /** Of its content. */
  readonly start: number;
  readonly end: number;
}

const LONGEST_HEADER = 16;
/** A fragmented file has thousands, and says all that matters here in the first few. */
const MOST_BOXES = 80;
const MOST_EDITS = 8;
const EMPTY_EDIT = -1;
const NORMAL_RATE = 0x10000;
const READ_BYTES = 256;
/** These writers put all sound in one alternate group, whatever it holds. */
const GROUPS_EVERYTHING = /SoundHandler|OBS/;
/** By Core Audio's channel labels. */
const SPEAKERS: Record<number, Speaker> = {
  1: 'L',
  2: 'R',
  4: 'e',
  5: 'l',
  6: 'r',
  9: 'c',
  10: 'l',
  11: 'r',
  33: 'l',
  34: 'r',
  38: 'L',
  39: 'R',
};
const LAYOUT_BY = { labels: 0, bitmap: 0x10000 };

async function boxesIn(file: ClipFile, { start, end }: Omit<Box, 'type'>, most = MOST_BOXES): Promise<Box[]> {
  const boxes: Box[] = [];
  for (let at = start; at + LONGEST_HEADER <= Math.min(end, file.size) && boxes.length < most;) {
    const header = await file.read(at, LONGEST_HEADER);
    const isLong = dataViewOf(header).getUint32(0) === 1;
    const size = isLong ? Number(dataViewOf(header).getBigUint64(8)) : dataViewOf(header).getUint32(0) || end - at;
    if (size < 8) break;
    boxes.push({ type: tagAt(header, 4, 4), start: at + (isLong ? 16 : 8), end: (at += size) });
  }
  return boxes;
}

export const isBoxed = (head: Uint8Array): boolean => /^(ftyp|moov|wide|mdat)$/.test(tagAt(head, 4, 4));

/** The start of a box's content, with zeros past its end. */
async function readStart(file: ClipFile, box: Box | undefined): Promise<Uint8Array> {
  const bytes = new Uint8Array(READ_BYTES);
  if (box && box.end > box.start) bytes.set(await file.read(box.start, Math.min(READ_BYTES, box.end - box.start)));
  return bytes;
}

async function find(file: ClipFile, boxes: Box[], [type, ...rest]: string[]): Promise<Box[]> {
  const found = boxes.filter((box) => box.type === type);
  if (rest.length === 0) return found;
  return find(file, (await Promise.all(found.map((box) => boxesIn(file, box)))).flat(), rest);
}

/** Its times have 32 bits in version 0, and 64 in version 1. */
async function readVersioned(file: ClipFile, box: Box | undefined) {
  const view = dataViewOf(await readStart(file, box));
  const timeBytes = view.getUint8(0) === 1 ? 8 : 4;
  return {
    view,
    timeBytes,
    timeAt: (at: number) => (timeBytes === 8 ? Number(view.getBigInt64(at)) : view.getInt32(at)),
  };
}

async function readEdits(file: ClipFile, list: Box) {
  const { view, timeBytes, timeAt } = await readVersioned(file, list);
  return range(Math.min(view.getUint32(4), MOST_EDITS)).map((index) => {
    const at = 8 + index * (2 * timeBytes + 4);
    return { length: timeAt(at), from: timeAt(at + timeBytes), rate: view.getUint32(at + 2 * timeBytes) };
  });
}

async function readEditing(file: ClipFile, top: Box[]): Promise<Editing> {
  const [header] = await find(file, top, ['moov', 'mvhd']);
  const lists = await find(file, top, ['moov', 'trak', 'edts', 'elst']);
  // The lists of a fragmented file were written before its length was known.
  if (!header || top.some(({ type }) => type === 'moof')) return { end: Infinity, isComplex: false };
  const { view, timeBytes } = await readVersioned(file, header);
  const tracks = await Promise.all(lists.map((list) => readEdits(file, list)));
  const isEveryTrackListed = lists.length === (await find(file, top, ['moov', 'trak'])).length;
  const ticks = Math.max(0, ...tracks.map((edits) => sumBy(edits, ({ length }) => length)));
  const end = isEveryTrackListed ? ticks / view.getUint32(4 + 2 * timeBytes) : 0;
  const shown = tracks.map((edits) => edits.filter(({ from }) => from !== EMPTY_EDIT));
  return {
    end: end > 0 ? end : Infinity,
    isComplex: shown.some((edits) => edits.length > 1 || edits.some(({ rate }) => rate !== NORMAL_RATE)),
  };
}

/** From the channel layout in a sample description, when that names one channel. */
function speakerIn(description: Uint8Array): Speaker | undefined {
  const at = tagAt(description, 0, READ_BYTES - 24).indexOf('chan');
  if (at < 0) return undefined;
  const [kind, bitmap, count, label] = [8, 12, 16, 20].map((offset) => dataViewOf(description).getUint32(at + offset));
  if (kind === LAYOUT_BY.bitmap) return SPEAKERS[Math.log2(bitmap!) + 1];
  return kind === LAYOUT_BY.labels && count === 1 ? SPEAKERS[label!] : undefined;
}

/** Nothing for a track that is not sound. */
async function readSoundRole(file: ClipFile, track: Box): Promise<SoundRole[]> {
  const first = async (...path: string[]) => (await find(file, [track], ['trak', ...path]))[0];
  const handler = tagAt(await readStart(file, await first('mdia', 'hdlr')), 8, READ_BYTES);
  if (!handler.startsWith('soun')) return [];
  const { view, timeBytes } = await readVersioned(file, await first('tkhd'));
  const alternateGroup = GROUPS_EVERYTHING.test(handler) ? 0 : view.getUint16(22 + 3 * timeBytes);
  const speaker = speakerIn(await readStart(file, await first('mdia', 'minf', 'stbl', 'stsd')));
  return [{ alternateGroup, ...(speaker && { speaker }) }];
}

export async function surveyBoxes(file: ClipFile): Promise<Survey> {
  // A fragmented file that was finished ends with an index, and its many boxes need no walk.
  const isFinished = tagAt(await file.read(Math.max(0, file.size - 12), 4), 0, 4) === 'mfro';
  const top = await boxesIn(file, { start: 0, end: file.size }, isFinished ? MOST_BOXES : Infinity);
  const tracks = await find(file, top, ['moov', 'trak']);
  return {
    // Phones append notes of their own, which are not boxes.
    isCutShort: top.some(({ type, end }) => end > file.size && /^(mdat|moo[fv])$/.test(type)),
    statesLength: !top.some(({ type }) => type === 'moof'),
    editing: await readEditing(file, top),
    soundRoles: (await Promise.all(tracks.map((track) => readSoundRole(file, track)))).flat(),
  };
}
