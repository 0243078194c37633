import { tagAt, viewOf } from '../file';

const SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const CHUNK_FRAME_BYTES = 12;
const ALPHA_BIT = 4;

export interface PngFacts {
  readonly depth: number;
  readonly hasAlpha: boolean;
  readonly hasProfile: boolean;
  readonly isAnimated: boolean;
}

/** What the chunks before a PNG's pixels say about it. */
export function readPngFacts(bytes: Uint8Array): PngFacts {
  const names = new Set<string>();
  const view = viewOf(bytes);
  for (let at = SIGNATURE_BYTES; at + 8 <= bytes.length && !names.has('IDAT');) {
    names.add(tagAt(bytes, at + 4, 4));
    at += view.getUint32(at) + CHUNK_FRAME_BYTES;
  }
  const [depth = 8, colorType = 0] = bytes.subarray(24, 26);
  return {
    depth,
    hasAlpha: (colorType & ALPHA_BIT) !== 0 || names.has('tRNS'),
    hasProfile: names.has('iCCP') || names.has('cICP'),
    isAnimated: names.has('acTL'),
  };
}
