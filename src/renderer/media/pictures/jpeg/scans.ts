// The headers that say how a JPEG's blocks are laid out (ITU-T T.81, B.2.2 and B.2.3).
import { range } from 'es-toolkit';
import type { Size } from '@/shared/geometry';
import { checkPictureSize } from '@/shared/limits';
import { dataViewOf } from '@/shared/bytes';
import type { Band, Coding, HuffmanTable } from './blocks';

const BLOCK_SIDE = 8;
const MOST_COMPONENTS = 4;
const AC_CLASS = 0x10;
const WHOLE_BAND: Band = { first: 0, last: 63, isRefining: false };

interface Component {
  readonly id: number;
  /** Its blocks in each unit of an interleaved scan. */
  readonly across: number;
  readonly down: number;
  readonly known: Coding['known'];
}

export interface JpegFrame extends Size {
  readonly isProgressive: boolean;
  readonly components: readonly Component[];
}

export interface Scan {
  readonly band: Band;
  /** One for each block of a unit. */
  readonly codings: readonly Coding[];
  readonly unitsAcross: number;
  readonly unitCount: number;
  readonly unitHeight: number;
}

export function readFrame(fields: Uint8Array, isProgressive: boolean): JpegFrame {
  const [height, width] = [dataViewOf(fields).getUint16(1), dataViewOf(fields).getUint16(3)];
  checkPictureSize(width, height);
  const blocks = Math.ceil(width / BLOCK_SIDE) * Math.ceil(height / BLOCK_SIDE);
  const components = range(Math.min(MOST_COMPONENTS, fields[5]!)).map((index) => {
    const [id = 0, sampling = 0] = fields.subarray(6 + 3 * index);
    const known = isProgressive ? new Uint8Array(blocks * 8) : undefined;
    return { id, across: sampling >> 4 || 1, down: sampling & 15 || 1, known };
  });
  return { width, height, isProgressive, components };
}

/** Gives nothing for a scan that leaves its tables to the decoder, as a frame of Motion JPEG does. */
export function readScan(
  fields: Uint8Array,
  frame: JpegFrame,
  tables: ReadonlyMap<number, HuffmanTable>,
): Scan | undefined {
  const { components, isProgressive } = frame;
  const count = fields[0]!;
  const [first = 0, last = 0, precision = 0] = fields.subarray(1 + 2 * count);
  const band = isProgressive ? { first, last, isRefining: precision >> 4 > 0 } : WHOLE_BAND;
  const unused = [...components];
  const parts = range(count).map((index) => {
    const [id, choice = 0] = fields.subarray(1 + 2 * index);
    // Some writers give all components one id.
    const [component] = unused.splice(
      Math.max(
        0,
        unused.findIndex((each) => each.id === id),
      ),
      1,
    );
    return { ...component!, dc: tables.get(choice >> 4), ac: tables.get(AC_CLASS | (choice & 15)) };
  });
  if (parts.some(({ dc, ac }) => (!dc && band.first === 0 && !band.isRefining) || (!ac && band.last > 0)))
    return undefined;

  // A component that is alone in its scan goes block by block.
  const alone = count === 1 ? parts[0] : undefined;
  const unitSide = (side: 'across' | 'down') =>
    (BLOCK_SIDE * Math.max(...components.map((component) => component[side]))) / (alone?.[side] ?? 1);
  const unitsAcross = Math.ceil(frame.width / unitSide('across'));
  return {
    band,
    codings: alone ? parts : parts.flatMap((part) => Array<Coding>(part.across * part.down).fill(part)),
    unitsAcross,
    unitCount: unitsAcross * Math.ceil(frame.height / unitSide('down')),
    unitHeight: unitSide('down'),
  };
}
