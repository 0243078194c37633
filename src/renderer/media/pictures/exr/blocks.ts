import type { Rect } from '@/shared/geometry';
import { dataViewOf } from '@/shared/bytes';
import type { ExrHeader } from './header';

const OFFSET_BYTES = 8;

/** A band of rows, or a tile, which is packed by itself. */
export interface Block {
  /** From the top left of the stored pixels. */
  readonly rect: Rect;
  /** None for a block that cannot be found. */
  readonly packed: Uint8Array | undefined;
}

/** The blocks of the full-size picture, in reading order. */
export function findBlocks(bytes: Uint8Array, { stored, blockSize, isTiled, end: table }: ExrHeader): Block[] {
  const view = dataViewOf(bytes);
  const [across, down] = [Math.ceil(stored.width / blockSize.width), Math.ceil(stored.height / blockSize.height)];
  const tableEnd = table + across * down * OFFSET_BYTES;
  if (tableEnd > bytes.length) throw new Error('The table of blocks is cut short.');

  /** Each block begins with its place and its length. */
  function blockAt(at: number) {
    const start = at + (isTiled ? 20 : 8);
    if (at < tableEnd || start > bytes.length) return undefined;
    const field = (index: number) => view.getInt32(at + 4 * index, true);
    const [column, row] = isTiled ? [field(0), field(1)] : [0, (field(0) - stored.y) / blockSize.height];
    const end = start + view.getUint32(start - 4, true);
    const isFullSize = !isTiled || (field(2) === 0 && field(3) === 0);
    return isFullSize && end <= bytes.length
      ? { index: row * across + column, packed: bytes.subarray(start, end), end }
      : undefined;
  }

  // The table is written last, so a render that was broken off has its blocks and no table.
  const inARow = new Map<number, Uint8Array>();
  for (let block = blockAt(tableEnd); block; block = blockAt(block.end)) inARow.getOrInsert(block.index, block.packed);

  return Array.from({ length: across * down }, (_, index) => {
    const [x, y] = [(index % across) * blockSize.width, Math.floor(index / across) * blockSize.height];
    const [width, height] = [
      Math.min(blockSize.width, stored.width - x),
      Math.min(blockSize.height, stored.height - y),
    ];
    const listed = blockAt(Number(view.getBigUint64(table + index * OFFSET_BYTES, true)));
    return { rect: { x, y, width, height }, packed: listed?.index === index ? listed.packed : inARow.get(index) };
  });
}
