// PNGs whose pixels are places in a palette. fast-png misplaces such a file's transparency, and misreads it interlaced.
import { buf as crc32 } from 'crc-32';
import { range } from 'es-toolkit';
import { zlibSync } from 'fflate';
import type { Size } from '@/shared/geometry';
import { dataViewOf, joinBytes, tagAt, type Bytes } from '@/shared/bytes';
import { chunksOf, readPngFacts } from './png-chunks';
import { decodeSmallPng } from './small-png';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const INDEXED_COLOR = 3;
const COLOR_TYPE_AT = 25;

export interface IndexedPicture extends Size {
  /** One for each pixel. */
  readonly indices: Uint8Array;
  /** Straight RGBA, each as 0xRRGGBBAA. */
  readonly palette: readonly number[];
  /** Bits for each index in the file. */
  readonly depth: number;
}

const bigEndian = (value: number) => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);

function chunk(name: string, data: Uint8Array): Uint8Array {
  const body = joinBytes([new TextEncoder().encode(name), data]);
  return joinBytes([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

const pngOf = (...chunks: Uint8Array[]) => joinBytes([SIGNATURE, ...chunks, chunk('IEND', new Uint8Array())]);

export const isIndexedPng = (head: Uint8Array): boolean =>
  tagAt(head, 1, 3) === 'PNG' && head[COLOR_TYPE_AT] === INDEXED_COLOR;

export async function decodeIndexedPng(bytes: Bytes): Promise<IndexedPicture> {
  const [facts, chunks] = [readPngFacts(bytes), [...chunksOf(bytes)]];
  const dataOf = (wanted: string) => chunks.filter(({ name }) => name === wanted).map(({ data }) => data);
  const [colors, alphas] = [dataOf('PLTE')[0]!, dataOf('tRNS')[0]];
  const palette = range(Math.floor(colors.length / 3)).map((index) =>
    dataViewOf(Uint8Array.of(...colors.subarray(3 * index, 3 * index + 3), alphas?.[index] ?? 255)).getUint32(0),
  );
  // With a palette that counts up in grey, the decoded colours are the indices.
  const greys = Uint8Array.from({ length: 3 * palette.length }, (_, at) => at / 3);
  const counting = pngOf(
    chunk('IHDR', dataOf('IHDR')[0]!),
    chunk('PLTE', greys),
    chunk('IDAT', joinBytes(dataOf('IDAT'))),
  );
  const { data, width, height } = (await decodeSmallPng(counting, facts)).pixels;
  const indices = new Uint8Array(width * height).map((_, pixel) => data[4 * pixel]!);
  return { width, height, indices, palette, depth: facts.depth };
}

/** Each row starts with a zero, for no filter. */
function packRows({ width, height, indices, depth }: IndexedPicture): Uint8Array {
  const stride = 1 + Math.ceil((width * depth) / 8);
  const rows = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, bit = 0; x < width; x++, bit += depth)
      rows[y * stride + 1 + (bit >> 3)]! |= indices[y * width + x]! << (8 - depth - (bit & 7));
  }
  return rows;
}

export function encodeIndexedPng(picture: IndexedPicture): Bytes {
  const { width, height, palette, depth } = picture;
  const alphas = Uint8Array.from(palette, (color) => color & 0xff);
  const listedAlphas = alphas.subarray(0, alphas.findLastIndex((alpha) => alpha < 255) + 1);
  return pngOf(
    chunk('IHDR', Uint8Array.of(...bigEndian(width), ...bigEndian(height), depth, INDEXED_COLOR, 0, 0, 0)),
    chunk('PLTE', joinBytes(palette.map((color) => bigEndian(color).subarray(0, 3)))),
    ...(listedAlphas.length > 0 ? [chunk('tRNS', listedAlphas)] : []),
    chunk('IDAT', zlibSync(packRows(picture))),
  );
}
