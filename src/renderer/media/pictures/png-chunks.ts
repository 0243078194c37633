import type { Size } from '@/shared/geometry';
import { tagAt, dataViewOf } from '@/shared/bytes';

const SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const CHUNK_FRAME_BYTES = 12;
/** Width, height, depth and colour type. */
const HEADER = { at: 16, length: 10 };
const ALPHA_BIT = 4;

export interface PngFacts extends Size {
  readonly depth: number;
  readonly hasAlpha: boolean;
  readonly hasProfile: boolean;
  /** Which may say that the picture is turned. */
  readonly hasExif: boolean;
  readonly isAnimated: boolean;
}

export function* chunksOf(bytes: Uint8Array): Generator<{ name: string; data: Uint8Array }> {
  const view = dataViewOf(bytes);
  for (let at = SIGNATURE_BYTES; at + 8 <= bytes.length; at += view.getUint32(at) + CHUNK_FRAME_BYTES)
    yield { name: tagAt(bytes, at + 4, 4), data: bytes.subarray(at + 8, at + 8 + view.getUint32(at)) };
}

/** What the chunks before a PNG's pixels say about it. */
export function readPngFacts(bytes: Uint8Array): PngFacts {
  const names = new Set<string>();
  for (const { name } of chunksOf(bytes)) {
    if (name === 'IDAT') break;
    names.add(name);
  }
  // A file that is cut short reads as zeros here, and its decoder refuses it.
  const header = dataViewOf(Uint8Array.from({ length: HEADER.length }, (_, index) => bytes[HEADER.at + index] ?? 0));
  return {
    width: header.getUint32(0),
    height: header.getUint32(4),
    depth: header.getUint8(8),
    hasAlpha: (header.getUint8(9) & ALPHA_BIT) !== 0 || names.has('tRNS'),
    hasProfile: names.has('iCCP') || names.has('cICP'),
    hasExif: names.has('eXIf'),
    isAnimated: names.has('acTL'),
  };
}
