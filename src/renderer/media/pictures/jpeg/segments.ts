// The markers of a JPEG file (ITU-T T.81, annex B).
import { dataViewOf } from '@/shared/bytes';

export const MARKERS = {
  baseline: 0xc0,
  progressive: 0xc2,
  huffmanTables: 0xc4,
  firstRestart: 0xd0,
  start: 0xd8,
  end: 0xd9,
  scan: 0xda,
  restartInterval: 0xdd,
};

export interface Segment {
  readonly marker: number;
  readonly fields: Uint8Array;
  /** The coded blocks that follow a scan's header or a restart marker. */
  readonly coded: Uint8Array;
  /** The file stops here, with no end marker. */
  readonly isLast: boolean;
}

export const isRestart = (marker: number): boolean => marker >= MARKERS.firstRestart && marker < MARKERS.start;

/** Takes out the zero that follows each coded 0xff, and stops at the next marker. */
function unstuff(bytes: Uint8Array, start: number, into: Uint8Array): { coded: Uint8Array; end: number } {
  let at = start;
  let length = 0;
  for (; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if (byte === 0xff) {
      if (bytes[at + 1] !== 0) break;
      at++;
    }
    into[length++] = byte;
  }
  return { coded: into.subarray(0, length), end: at };
}

/** A segment's coded bytes last until the next is asked for. */
export function* segmentsOf(bytes: Uint8Array): Generator<Segment> {
  const scratch = new Uint8Array(bytes.length);
  for (let at = 0; at + 1 < bytes.length;) {
    const marker = bytes[at + 1]!;
    if (bytes[at] !== 0xff || marker === 0xff || marker === 0) {
      at++;
      continue;
    }
    if (marker === MARKERS.end) return;
    const hasFields = marker !== MARKERS.start && !isRestart(marker);
    if (hasFields && at + 4 > bytes.length) return;
    const start = at + 2 + (hasFields ? dataViewOf(bytes).getUint16(at + 2) : 0);
    const { coded, end } = unstuff(bytes, start, scratch);
    yield { marker, fields: bytes.subarray(at + 4, start), coded, isLast: end + 1 >= bytes.length };
    at = end;
  }
}
