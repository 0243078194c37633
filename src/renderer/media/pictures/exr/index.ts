import type { Rect } from '@/shared/geometry';
import { describeLoss, type Rows } from '../damage';
import { finishPicture, type DecodedPicture } from '../picture';
import { findBlocks } from './blocks';
import { isWholeBlock } from './checks';
import { readExrHeader } from './header';
import { unpackBlock } from './unpack';

/** Blocks that are missing or damaged stay clear. */
export function decodeExr(bytes: Uint8Array): DecodedPicture {
  const header = readExrHeader(bytes);
  const { stored, frame } = header;
  const data = new Float32Array(frame.width * frame.height * 4);
  const lost: Rows[] = [];
  let isAnyWhole = false;

  for (const { rect, packed } of findBlocks(bytes, header)) {
    const { x, y, width, height }: Rect = { ...rect, x: rect.x + stored.x - frame.x, y: rect.y + stored.y - frame.y };
    const [left, right] = [Math.max(0, x), Math.min(frame.width, x + width)];
    const [top, bottom] = [Math.max(0, y), Math.min(frame.height, y + height)];
    if (left >= right || top >= bottom) continue;
    const samples = packed && isWholeBlock(packed, rect, header) ? unpackBlock(packed, rect, header) : undefined;
    if (!samples) {
      lost.push({ y: top, height: bottom - top });
      continue;
    }
    isAnyWhole = true;
    for (let row = top; row < bottom; row++) {
      const from = ((y + height - 1 - row) * width + left - x) * 4;
      data.set(samples.subarray(from, from + (right - left) * 4), (row * frame.width + left) * 4);
    }
  }

  if (lost.length > 0 && !isAnyWhole) throw new Error('No block is whole.');
  const pixels = { kind: 'rgba', data, width: frame.width, height: frame.height } as const;
  return { ...finishPicture(pixels, { isPremultiplied: true }), damage: describeLoss(lost) };
}
