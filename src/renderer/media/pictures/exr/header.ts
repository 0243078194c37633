// https://openexr.com/en/latest/OpenEXRFileLayout.html
import type { Rect, Size } from '@/shared/geometry';
import { checkPictureSize } from '@/shared/limits';
import { dataViewOf, tagAt } from '@/shared/bytes';
import { UnsupportedPictureError } from '../picture';

export const FLAGS = { at: 5, tiled: 2, longNames: 4 };
export const HALF = 1;

/** By their code in the file, with the rows that each packs together. */
const COMPRESSIONS = [
  { name: 'none', rows: 1 },
  { name: 'rle', rows: 1 },
  { name: 'zip', rows: 1 },
  { name: 'zip', rows: 16 },
  { name: 'piz', rows: 32 },
  { name: 'pxr24', rows: 16 },
  undefined,
  undefined,
  { name: 'dwa', rows: 32 },
  { name: 'dwa', rows: 256 },
] as const;

export type Compression = NonNullable<(typeof COMPRESSIONS)[number]>['name'];

export interface ExrHeader {
  readonly attributes: ReadonlyMap<string, Uint8Array>;
  /** Renderers store only the part that holds something, or more than the frame. */
  readonly stored: Rect;
  /** What shows. */
  readonly frame: Rect;
  readonly compression: Compression;
  readonly sampleTypes: readonly number[];
  readonly isTiled: boolean;
  readonly blockSize: Size;
  /** Where the table of the blocks' places begins. */
  readonly end: number;
}

export const unsupported = () => new UnsupportedPictureError('EXR', 'a single RGBA layer with ZIP or PIZ compression');

function endOfName(bytes: Uint8Array, at: number): number {
  const end = bytes.indexOf(0, at);
  if (end < 0) throw new Error('A name has no end.');
  return end;
}

/** Each is a name, a type, a length and a value. */
function readAttributes(bytes: Uint8Array): Pick<ExrHeader, 'attributes' | 'end'> {
  const attributes = new Map<string, Uint8Array>();
  let at = 8;
  while (bytes[at] !== 0) {
    const nameEnd = endOfName(bytes, at);
    const start = endOfName(bytes, nameEnd + 1) + 5;
    const end = start + dataViewOf(bytes).getUint32(start - 4, true);
    attributes.set(tagAt(bytes, at, nameEnd - at), bytes.subarray(start, end));
    at = end;
  }
  return { attributes, end: at + 1 };
}

function checked<T extends Size>(size: T): T {
  if (size.width < 1 || size.height < 1) throw new Error('A size is empty.');
  checkPictureSize(size.width, size.height);
  return size;
}

function readWindow(value: Uint8Array): Rect {
  const edge = (index: number) => dataViewOf(value).getInt32(4 * index, true);
  return checked({ x: edge(0), y: edge(1), width: edge(2) - edge(0) + 1, height: edge(3) - edge(1) + 1 });
}

function readSampleTypes(channels: Uint8Array): number[] {
  const [view, types, names] = [dataViewOf(channels), [] as number[], new Set<string>()];
  for (let at = 0; channels[at] !== 0; at += 16) {
    const nameEnd = endOfName(channels, at);
    names.add(tagAt(channels, at, nameEnd - at));
    at = nameEnd + 1;
    const isSubsampled = view.getInt32(at + 8, true) !== 1 || view.getInt32(at + 12, true) !== 1;
    if (isSubsampled) throw unsupported();
    types.push(view.getUint32(at, true));
  }
  if (!names.has('Y') && !names.isSupersetOf(new Set('RGB'))) throw unsupported();
  return types;
}

export function readExrHeader(bytes: Uint8Array): ExrHeader {
  const flags = bytes[FLAGS.at]!;
  if (flags & ~(FLAGS.tiled | FLAGS.longNames)) throw unsupported();
  const { attributes, end } = readAttributes(bytes);
  const valueOf = (name: string) => {
    const value = attributes.get(name);
    if (!value) throw new Error(`The header has no ${name}.`);
    return value;
  };
  const compression = COMPRESSIONS[valueOf('compression')[0]!];
  if (!compression) throw unsupported();
  const stored = readWindow(valueOf('dataWindow'));
  const isTiled = (flags & FLAGS.tiled) !== 0;
  const tileSide = (at: number) => dataViewOf(valueOf('tiles')).getUint32(at, true);
  return {
    attributes,
    end,
    stored,
    isTiled,
    frame: readWindow(valueOf('displayWindow')),
    compression: compression.name,
    sampleTypes: readSampleTypes(valueOf('channels')),
    blockSize: isTiled
      ? checked({ width: tileSide(0), height: tileSide(4) })
      : { width: stored.width, height: compression.rows },
  };
}
