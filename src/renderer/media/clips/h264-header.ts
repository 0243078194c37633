// Reads a sequence parameter set as far as its `frame_mbs_only_flag`, by ITU-T H.264, 7.3.2.1.1.
import { range } from 'es-toolkit';

/** Where the first set starts in an MP4's configuration record, and the start code before one in a raw stream. */
const RECORD_OFFSET = 8;
const IN_STREAM = ['\x27', '\x47', '\x67'].map((unitType) => `\0\0\x01${unitType}`);
/** Enough for the longest scaling lists, and for the units that come before the set in a stream. */
const BYTES_READ = 4096;
const PROFILES_WITH_FORMAT = [44, 83, 86, 100, 110, 118, 122, 128, 134, 135, 138, 139, 244];
const CHROMA_444 = 3;
const LONGEST_ORDER_CYCLE = 255;

/** Past the end it gives ones, which ends every code. */
class Bits {
  private position = 0;

  constructor(private readonly bytes: string) {}

  flag(): number {
    const byte = this.bytes.codePointAt(this.position >> 3) ?? 0xff;
    return (byte >> (7 - (this.position++ & 7))) & 1;
  }

  fixed(length: number): number {
    return range(length).reduce((value) => 2 * value + this.flag(), 0);
  }

  /** An Exp-Golomb code. */
  unsigned(): number {
    let zeros = 0;
    while (!this.flag()) zeros++;
    return 2 ** zeros - 1 + this.fixed(zeros);
  }

  signed(): number {
    const code = this.unsigned();
    return code % 2 ? (code + 1) / 2 : -code / 2;
  }

  skipCodes(count: number): void {
    for (let done = 0; done < count; done++) this.unsigned();
  }
}

function skipFormat(bits: Bits): void {
  const isFullChroma = bits.unsigned() === CHROMA_444;
  if (isFullChroma) bits.flag();
  bits.skipCodes(2);
  bits.flag();
  for (const list of range(bits.flag() ? (isFullChroma ? 12 : 8) : 0)) {
    const length = bits.flag() ? (list < 6 ? 16 : 64) : 0;
    for (let [index, scale] = [0, 8]; index < length && scale !== 0; index++) scale = (scale + bits.signed()) & 0xff;
  }
}

function skipPictureOrder(bits: Bits): void {
  const type = bits.unsigned();
  if (type === 0) bits.skipCodes(1);
  if (type !== 1) return;
  bits.flag();
  bits.skipCodes(2);
  bits.skipCodes(Math.min(bits.unsigned(), LONGEST_ORDER_CYCLE));
}

/** `record` is an MP4's or a Matroska file's configuration, and `stream` the start of a transport stream's video. */
export function mayHoldFields(header: { record: Uint8Array } | { stream: Uint8Array }): boolean {
  const text = String.fromCodePoint(...('record' in header ? header.record : header.stream).subarray(0, BYTES_READ));
  const start = 'record' in header ? RECORD_OFFSET : Math.max(...IN_STREAM.map((code) => text.indexOf(code))) + 3;
  if (start < 3) return false;
  const bits = new Bits(text.slice(start + 1).replaceAll('\0\0\x03', '\0\0'));
  const profile = bits.fixed(8);
  // Constraints and level, and then the set's id.
  bits.fixed(16);
  bits.skipCodes(1);
  if (PROFILES_WITH_FORMAT.includes(profile)) skipFormat(bits);
  bits.skipCodes(1);
  skipPictureOrder(bits);
  // The reference frames, whether there may be gaps, and the size.
  bits.skipCodes(1);
  bits.flag();
  bits.skipCodes(2);
  return !bits.flag();
}
