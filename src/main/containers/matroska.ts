// Matroska and WebM, after RFC 9559. Readers skip a damaged cluster with no word.
import { HoleFinder } from './hole-finder';
import type { Survey } from '@/shared/survey';
import { FileWindow, type ClipFile, type Marker } from './window';

const ID = {
  segment: 0x18538067,
  info: 0x1549a966,
  timestampScale: 0x2ad7b1,
  tracks: 0x1654ae6b,
  trackEntry: 0xae,
  trackNumber: 0xd7,
  trackType: 0x83,
  cluster: 0x1f43b675,
  timestamp: 0xe7,
  checksum: 0xbf,
  blockGroup: 0xa0,
  block: 0xa1,
  simpleBlock: 0xa3,
  cues: 0x1c53bb6b,
};
const ENTERED = new Set([ID.segment, ID.info, ID.tracks, ID.trackEntry, ID.cluster, ID.blockGroup]);
/** Besides those named above: all else that may lie in a cluster, in a block group, or between clusters. */
const AMONG_CLUSTERS = new Set([
  ...Object.values(ID),
  ...[0xa7, 0xab, 0xaf, 0x5854, 0xec],
  ...[0x75a1, 0x75a2, 0x9b, 0xfa, 0xfb, 0xfd, 0xa2, 0xa4, 0x8e, 0xc8],
  ...[0x114d9b74, 0x1254c367, 0x1043a770, 0x1941a469, 0x1a45dfa3],
]);
const [VIDEO, AUDIO] = [1, 2];
const KEY_FLAG = 0x80;
/** An id, a size, and the start of the content. */
const LONGEST_HEAD = 24;
const NANOSECONDS = 1e9;

const unsigned = (bytes: Uint8Array, first = 0) => bytes.reduce((sum, byte) => sum * 256 + byte, first);

/** A number whose first byte's leading zeros give its length. */
function readVariable(bytes: Uint8Array) {
  const length = Math.clz32(bytes[0] ?? 0) - 23;
  const value = unsigned(bytes.subarray(1, length), (bytes[0] ?? 0) & (255 >> length));
  return { length, value, isUnknown: value >= 2 ** (7 * length) - 1 };
}

function readElement(bytes: Uint8Array) {
  const idLength = readVariable(bytes).length;
  const size = readVariable(bytes.subarray(idLength));
  if (idLength > 4 || size.length > 8) return undefined;
  const headLength = idLength + size.length;
  return {
    id: unsigned(bytes.subarray(0, idLength)),
    headLength,
    size: size.isUnknown ? Infinity : size.value,
    content: bytes.subarray(headLength, Math.min(LONGEST_HEAD, headLength + size.value)),
  };
}

const CLUSTER_START: Marker = {
  byte: ID.cluster >>> 24,
  length: LONGEST_HEAD,
  test(bytes) {
    const element = readElement(bytes);
    return element?.id === ID.cluster && [ID.timestamp, ID.checksum].includes(element.content[0]!);
  },
};

async function readHeader(window: FileWindow, limit: number) {
  const tracks: { number?: number; type?: number }[] = [];
  let [at, end, tick] = [0, Infinity, 0.001];
  while (at < limit) {
    const element = readElement(await window.from(at, LONGEST_HEAD));
    if (!element || element.id === ID.cluster) break;
    const { id, headLength, size, content } = element;
    if (id === ID.segment) end = at + headLength + (size || Infinity);
    if (id === ID.timestampScale) tick = unsigned(content) / NANOSECONDS;
    if (id === ID.trackEntry) tracks.push({});
    if (id === ID.trackNumber) Object.assign(tracks.at(-1) ?? {}, { number: unsigned(content) });
    if (id === ID.trackType) Object.assign(tracks.at(-1) ?? {}, { type: unsigned(content) });
    at += headLength + (ENTERED.has(id) ? 0 : size);
  }
  return { start: at, end, tick, tracks: tracks.filter(({ type }) => type === VIDEO || type === AUDIO) };
}

export async function surveyMatroska(file: ClipFile, searched: number): Promise<Survey> {
  const window = new FileWindow(file);
  const { start, end, tick, tracks } = await readHeader(window, Math.min(file.size, searched));
  const lead = tracks.find(({ type }) => type === VIDEO) ?? tracks[0];
  const finder = new HoleFinder();
  const limit = Math.min(end, file.size, searched);
  let [at, clusterTime, clusterEnd, isIndexed] = [start, 0, Infinity, false];
  while (at < limit) {
    const element = readElement(await window.from(at, LONGEST_HEAD));
    const next = element ? at + element.headLength + (ENTERED.has(element.id) ? 0 : element.size) : Infinity;
    if (!element || !AMONG_CLUSTERS.has(element.id) || next > (at < clusterEnd ? Math.min(clusterEnd, end) : end)) {
      // What follows the last cluster holds no frames, and a head that the file's end cuts is no hole.
      if (!isIndexed && at + LONGEST_HEAD <= file.size) finder.meetDamage();
      [at, clusterEnd] = [await window.find(at + 1, limit, CLUSTER_START), Infinity];
      continue;
    }
    const { id, content } = element;
    if (id === ID.cluster) [clusterEnd, isIndexed] = [next + element.size, false];
    if (id === ID.cues) isIndexed = true;
    if (id === ID.timestamp) clusterTime = unsigned(content);
    if (id === ID.simpleBlock || id === ID.block) {
      const track = readVariable(content);
      const [high = 0, low = 0, flags = 0] = content.subarray(track.length);
      const time = (clusterTime + ((high << 24) >> 16) + low) * tick;
      if (track.value === lead?.number) finder.pass(time, id === ID.block || flags >= KEY_FLAG);
    }
    at = next;
  }
  const statesLength = end < Infinity;
  return {
    isCutShort: (statesLength ? end : at) > file.size,
    statesLength,
    holes: finder.holes,
    trackCount: tracks.length,
  };
}
