// Sets the visible size in an H.264 stream's sequence parameter set (ITU-T H.264, 7.3.2.1.1).
import type { Size } from '@/shared/geometry';
import { dataViewOf } from '@/shared/bytes';

export const MACROBLOCK = 16;
/** In an avcC record, the first parameter set follows its length, which is here. */
const LENGTH_AT = 6;
const FIRST_HIGH_PROFILE = 100;

const bitsOf = (bytes: readonly number[]) => bytes.map((byte) => byte.toString(2).padStart(8, '0')).join('');
const expGolomb = (value: number) =>
  (value + 1).toString(2).replace(/^1(.*)/, (code, rest) => '0'.repeat(rest.length) + code);

/** Two zero bytes and a small one would look like a start code, so a 3 goes between them. */
function escaped(bytes: readonly number[]): number[] {
  const result: number[] = [];
  for (const byte of bytes)
    result.push(...(byte <= 3 && result.at(-1) === 0 && result.at(-2) === 0 ? [3, byte] : [byte]));
  return result;
}

const unescaped = (bytes: Uint8Array) =>
  [...bytes].filter((byte, at) => byte !== 3 || bytes[at - 1] !== 0 || bytes[at - 2] !== 0);

class BitReader {
  position = 0;

  constructor(private readonly bits: string) {}

  fixed(length: number): number {
    return parseInt(this.bits.slice(this.position, (this.position += length)), 2);
  }

  expGolomb(): number {
    return this.fixed(2 * (this.bits.indexOf('1', this.position) - this.position) + 1) - 1;
  }

  skipExpGolombs(count: number): void {
    for (let index = 0; index < count; index++) this.expGolomb();
  }
}

function skipScalingList(reader: BitReader, length: number): void {
  for (let index = 0, scale = 8; index < length && scale !== 0; index++) {
    const code = reader.expGolomb();
    scale = (scale + (code % 2 ? (code + 1) / 2 : -code / 2)) & 255;
  }
}

/** Reads a 4:2:0, progressive parameter set up to its cropping flag. */
function readCodedSize(reader: BitReader): Size {
  const profile = (reader.fixed(32) >> 16) & 255;
  reader.skipExpGolombs(1);
  if (profile >= FIRST_HIGH_PROFILE) {
    // The chroma format and bit depths, then the lossless flag and any scaling lists.
    reader.skipExpGolombs(3);
    const listCount = reader.fixed(2) & 1 ? 8 : 0;
    for (let list = 0; list < listCount; list++) if (reader.fixed(1)) skipScalingList(reader, list < 6 ? 16 : 64);
  }
  reader.skipExpGolombs(1);
  const pictureOrderType = reader.expGolomb();
  if (pictureOrderType === 0) reader.skipExpGolombs(1);
  if (pictureOrderType === 1) {
    reader.fixed(1);
    reader.skipExpGolombs(2);
    reader.skipExpGolombs(reader.expGolomb());
  }
  // The reference frames and their gaps.
  reader.skipExpGolombs(1);
  reader.fixed(1);
  const size = { width: (reader.expGolomb() + 1) * MACROBLOCK, height: (reader.expGolomb() + 1) * MACROBLOCK };
  reader.fixed(2);
  return size;
}

function cropParameterSet(set: Uint8Array, visible: Size): number[] {
  const bits = bitsOf(unescaped(set));
  const reader = new BitReader(bits);
  const coded = readCodedSize(reader);
  const before = bits.slice(0, reader.position);
  if (reader.fixed(1)) reader.skipExpGolombs(4);
  const after = bits.slice(reader.position).replace(/0+$/, '');
  // Left, right, top and bottom, in pairs of pixels.
  const offsets = [0, (coded.width - visible.width) / 2, 0, (coded.height - visible.height) / 2];
  const bytes = `${before}1${offsets.map(expGolomb).join('')}${after}`.match(/.{1,8}/g)!;
  return escaped(bytes.map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

/** An avcC record that shows only the top left of its picture. Both sides must be even. */
export function cropAvcRecord(record: Uint8Array, visible: Size): Uint8Array {
  const [start, length] = [LENGTH_AT + 2, dataViewOf(record).getUint16(LENGTH_AT)];
  const set = cropParameterSet(record.subarray(start, start + length), visible);
  return Uint8Array.of(
    ...record.subarray(0, LENGTH_AT),
    set.length >> 8,
    set.length,
    ...set,
    ...record.subarray(start + length),
  );
}
