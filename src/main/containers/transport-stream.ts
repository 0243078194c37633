// MPEG transport streams, after ITU-T H.222.0. Readers pass over lost packets with no word.
import { range } from 'es-toolkit';
import { tagAt } from '@/shared/bytes';
import { HoleFinder } from './hole-finder';
import type { SoundRole, Survey } from '@/shared/survey';
import { FileWindow, type ClipFile, type Marker } from './window';

const SYNC = 0x47;
const PACKET_BYTES = 188;
/** Plain, with a camcorder's timecode, and with error correction. */
const STRIDES = [188, 192, 204];
const PROGRAM_MAP = 2;
const CLOCK_RATE = 90_000;
const CLOCK_PERIOD = 2 ** 33;

const PICTURE_TYPES = [0x01, 0x02, 0x10, 0x1b, 0x21, 0x24, 0x33, 0x42, 0xd1, 0xea];
const SOUND_TYPES = [0x03, 0x04, 0x0f, 0x11, 0x1c, 0x2d, 0x80, 0x81, 0x82, 0x83, 0x84, 0x85, 0x87, 0x88, 0xa1, 0xa2];
/** Its descriptors tell what it holds. */
const PRIVATE_TYPE = 0x06;
const DESCRIPTOR = { registration: 0x05, language: 0x0a };
const SOUND_DESCRIPTORS = [0x6a, 0x7a, 0x7b, 0x7c];
const SOUND_REGISTRATIONS = /^(Opus|BSSD|AC-3|EAC3|DTS\d)/;
const FIRST_IMPAIRED_AUDIENCE = 2;

const packetStart = (stride: number): Marker => ({
  byte: SYNC,
  length: 3 * stride + 1,
  test: (bytes) => range(4).every((index) => bytes[index * stride] === SYNC),
});

/** Where the packets start, and how far apart they are. */
interface Packets {
  readonly start: number;
  readonly stride: number;
}

/** Nothing for any other kind of file. */
export function findPackets(head: Uint8Array): Packets | undefined {
  for (const stride of STRIDES) {
    const start = range(stride).find((at) => head[at] === SYNC && packetStart(stride).test(head.subarray(at)));
    if (start !== undefined) return { start, stride };
  }
  return undefined;
}

const bitsAt = (bytes: Uint8Array, at: number, count: number) => ((bytes[at]! << 8) | bytes[at + 1]!) % 2 ** count;

function readPacket(bytes: Uint8Array) {
  const adaptationLength = bytes[3]! & 0x20 ? 1 + bytes[4]! : 0;
  const flags = adaptationLength > 1 ? bytes[5]! : 0;
  return {
    id: bitsAt(bytes, 1, 13),
    isFaulty: (bytes[1]! & 0x80) > 0,
    isStart: (bytes[1]! & 0x40) > 0,
    counter: bytes[3]! & 0x0f,
    isRestart: (flags & 0x80) > 0,
    isKey: (flags & 0x40) > 0,
    payload: bytes[3]! & 0x10 ? bytes.subarray(4 + adaptationLength, PACKET_BYTES) : undefined,
  };
}

interface Stream {
  readonly id: number;
  readonly isPicture: boolean;
  readonly role: SoundRole;
}

function readDescriptors(bytes: Uint8Array): Map<number, Uint8Array> {
  const found = new Map<number, Uint8Array>();
  for (let at = 0; at + 2 <= bytes.length; at += 2 + bytes[at + 1]!)
    found.set(bytes[at]!, bytes.subarray(at + 2, at + 2 + bytes[at + 1]!));
  return found;
}

/** The streams of picture and sound. Nothing until the section is all there. */
function readProgramMap(section: Uint8Array): Stream[] | undefined {
  const end = bitsAt(section, 1, 12) - 1;
  if (section.length < end) return undefined;
  const streams: Stream[] = [];
  for (let at = 12 + bitsAt(section, 10, 12); at + 5 <= end; at += 5 + bitsAt(section, at + 3, 12)) {
    const type = section[at]!;
    const descriptors = readDescriptors(section.subarray(at + 5, at + 5 + bitsAt(section, at + 3, 12)));
    const [registration, language] = [DESCRIPTOR.registration, DESCRIPTOR.language].map((tag) => descriptors.get(tag));
    const isPrivateSound =
      SOUND_DESCRIPTORS.some((tag) => descriptors.has(tag)) ||
      (registration && SOUND_REGISTRATIONS.test(tagAt(registration, 0, 4)));
    const isPicture = PICTURE_TYPES.includes(type);
    const role = language ? { language: tagAt(language, 0, 3), isExtra: language[3]! >= FIRST_IMPAIRED_AUDIENCE } : {};
    if (isPicture || SOUND_TYPES.includes(type) || (type === PRIVATE_TYPE && isPrivateSound))
      streams.push({ id: bitsAt(section, at + 1, 13), isPicture, role });
  }
  return streams;
}

/** Gathers the first program map, which may fill several packets. */
function programMapReader() {
  let map: { id: number; bytes: number[] } | undefined;
  return ({ id, isStart, payload }: ReturnType<typeof readPacket>): Stream[] | undefined => {
    if (!payload) return undefined;
    const section = payload.subarray(1 + payload[0]!);
    if (isStart && section[0] === PROGRAM_MAP) map = { id, bytes: [...section] };
    else if (id === map?.id) map.bytes.push(...payload);
    else return undefined;
    return readProgramMap(Uint8Array.from(map.bytes));
  };
}

/** In ticks, from the header that starts a frame. */
function timestampOf(payload: Uint8Array): number | undefined {
  if (payload.length < 14 || !(payload[7]! & 0x80)) return undefined;
  const [middle, low] = [bitsAt(payload, 10, 16) >> 1, bitsAt(payload, 12, 16) >> 1];
  return ((payload[9]! >> 1) & 7) * 2 ** 30 + middle * 2 ** 15 + low;
}

export async function surveyTransportStream(
  file: ClipFile,
  { start, stride }: Packets,
  searched: number,
): Promise<Survey> {
  const [window, finder, readStreams] = [new FileWindow(file), new HoleFinder(), programMapReader()];
  const counters = new Map<number, number>();
  const limit = Math.min(file.size, searched);
  let streams: Stream[] | undefined;
  let firstTick: number | undefined;
  let soundReached: number | undefined;
  let marksKeys = false;

  function take(packet: ReturnType<typeof readPacket>): void {
    const { id, counter, isStart, payload } = packet;
    streams ??= readStreams(packet);
    if (!payload || !streams?.some((stream) => stream.id === id)) return;
    const step = (counter - (counters.get(id) ?? counter)) & 0x0f;
    counters.set(id, counter);
    // Segments that were joined each count from 0.
    const mayJump = packet.isRestart || (isStart && counter === 0);
    if (packet.isFaulty || (step > 1 && !mayJump)) finder.meetDamage(soundReached);
    const lead = streams.find(({ isPicture }) => isPicture) ?? streams[0];
    const tick = isStart ? timestampOf(payload) : undefined;
    if (tick === undefined) return;
    const ticks = tick - (firstTick ??= tick);
    const time = (ticks < -CLOCK_PERIOD / 2 ? ticks + CLOCK_PERIOD : ticks) / CLOCK_RATE;
    if (id !== lead?.id) return void (soundReached = time);
    marksKeys ||= packet.isKey;
    finder.pass(time, packet.isKey || !marksKeys);
  }

  let at = start;
  while (at + PACKET_BYTES <= limit) {
    const bytes = await window.from(at, PACKET_BYTES);
    let offset = 0;
    for (; offset + PACKET_BYTES <= bytes.length && bytes[offset] === SYNC; offset += stride)
      take(readPacket(bytes.subarray(offset)));
    if (offset === 0) finder.meetDamage(soundReached);
    at = offset > 0 ? at + offset : await window.find(at + 1, limit, packetStart(stride));
  }
  return {
    isCutShort: at < file.size && limit === file.size,
    holes: finder.holes,
    trackCount: streams?.length,
    soundRoles: streams?.filter(({ isPicture }) => !isPicture).map(({ role }) => role),
  };
}
