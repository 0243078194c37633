// The library reads only whole files, so each block is handed to it as a file of one tile.
import parseExr from 'parse-exr';
import type { Size } from '@/shared/geometry';
import { joinBytes } from '@/shared/bytes';
import { gatherRgba, interleavedChannels } from '../../samples';
import type { RgbaPixels } from '../../types';
import { FLAGS, unsupported, type ExrHeader } from './header';

const FLOAT_OUTPUT = 1015;
const MAGIC = 20_000_630;
const VERSION = 2;

const integers = (...values: number[]) => new Uint8Array(Int32Array.from(values).buffer);
const attribute = (name: string, type: string, value: Uint8Array) => [
  new TextEncoder().encode(`${name}\0${type}\0`),
  integers(value.length),
  value,
];

const asFile = (packed: Uint8Array, { width, height }: Size, { attributes }: ExrHeader) =>
  joinBytes([
    integers(MAGIC, VERSION | ((FLAGS.tiled | FLAGS.longNames) << 8)),
    ...attribute('channels', 'chlist', attributes.get('channels')!),
    ...attribute('compression', 'compression', attributes.get('compression')!),
    ...attribute('dataWindow', 'box2i', integers(0, 0, width - 1, height - 1)),
    ...attribute('tiles', 'tiledesc', Uint8Array.of(...integers(width, height), 0)),
    Uint8Array.of(0),
    // The table, which the library skips, and then the tile's place and level.
    integers(0, 0, 0, 0, 0, 0, packed.length),
    packed,
  ]);

/** RGBA with the bottom row first, or nothing for a block that cannot be unpacked. */
export function unpackBlock(packed: Uint8Array, size: Size, header: ExrHeader): RgbaPixels['data'] | undefined {
  try {
    const samples = parseExr(asFile(packed, size, header).buffer, FLOAT_OUTPUT).data as Float32Array;
    const channels = samples.length / (size.width * size.height);
    return channels === 4 ? samples : gatherRgba(interleavedChannels(samples, channels), size).data;
  } catch (error) {
    // It also fails on some kinds of DWA that have passed their checks.
    if (header.compression === 'dwa' || /unsupported/i.test(String(error))) throw unsupported();
    return undefined;
  }
}
