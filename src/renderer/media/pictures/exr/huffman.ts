// PIZ has no checksum, but its Huffman codes must give an exact number of values from an exact number of bits.
import { dataViewOf } from '@/shared/bytes';
import { BitReader } from '../bits';

const HEADER = { firstSymbol: 0, lastSymbol: 4, bitCount: 12, bytes: 20 };
const LAST_POSSIBLE_SYMBOL = 2 ** 16;
const LONGEST_CODE = 58;
/** Lengths past the longest stand for runs of unused symbols. */
const LONG_GAP = { mark: 63, least: 6 };

/** How many codes there are of each length. The last symbol means "repeat". */
function readLengths(bits: BitReader, first: number, last: number) {
  const counts = new Int32Array(LONGEST_CODE + 2);
  let [symbol, repeatLength] = [first, 0];
  while (symbol <= last) {
    repeatLength = bits.read(6);
    if (repeatLength === LONG_GAP.mark) symbol += bits.read(8) + LONG_GAP.least;
    else if (repeatLength > LONGEST_CODE) symbol += repeatLength - LONGEST_CODE + 1;
    else [symbol, counts[repeatLength]] = [symbol + 1, counts[repeatLength]! + 1];
  }
  return symbol === last + 1 ? { counts, repeatLength } : undefined;
}

/** Longer codes have lower values. */
function firstCodesOf(counts: Int32Array): Int32Array {
  const firsts = new Int32Array(counts.length);
  for (let length = LONGEST_CODE - 1; length > 0; length--)
    firsts[length] = (firsts[length + 1]! + counts[length + 1]!) >> 1;
  return firsts;
}

export function isWholeHuffman(stream: Uint8Array, valueCount: number): boolean {
  const field = (at: number) => dataViewOf(stream).getUint32(at, true);
  if (field(HEADER.lastSymbol) > LAST_POSSIBLE_SYMBOL) return false;
  const bits = new BitReader(stream.subarray(HEADER.bytes));
  const lengths = readLengths(bits, field(HEADER.firstSymbol), field(HEADER.lastSymbol));
  if (!lengths) return false;
  const { counts, repeatLength } = lengths;
  const firsts = firstCodesOf(counts);
  bits.position = Math.ceil(bits.position / 8) * 8;
  if (field(HEADER.bitCount) > bits.left) return false;
  const end = bits.position + field(HEADER.bitCount);

  let found = 0;
  while (bits.position < end) {
    const ahead = bits.peek(16);
    let length = 1;
    while (length < 16 && ahead >> (16 - length) < firsts[length]!) length++;
    let code = bits.read(length);
    for (; code < firsts[length]!; length++) code = code * 2 + bits.read(1);
    const rank = code - firsts[length]!;
    if (rank >= counts[length]!) return false;
    found += length === repeatLength && rank === counts[length]! - 1 ? bits.read(8) : 1;
  }
  return bits.position === end && found === valueCount;
}
