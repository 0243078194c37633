// What is left of a picture when some of its blocks fail their checks.
import { sortBy } from 'es-toolkit';
import type { Rect } from '@/shared/geometry';
import type { RgbaPixels } from '../types';

const MOST_SPANS_NAMED = 5;

export type Rows = Pick<Rect, 'y' | 'height'>;

/** Such as "rows 17 to 32 and 65 to 80", counted from 1. */
export function nameRows(parts: readonly Rows[]): string {
  const spans: [first: number, last: number][] = [];
  for (const { y, height } of sortBy([...parts], ['y'])) {
    const previous = spans.at(-1);
    if (previous && y <= previous[1]) previous[1] = Math.max(previous[1], y + height);
    else spans.push([y + 1, y + height]);
  }
  const names = spans.slice(0, MOST_SPANS_NAMED).map((span) => [...new Set(span)].join(' to '));
  if (spans.length > names.length) names.push(`others down to ${spans.at(-1)![1]}`);
  const isOne = spans.length === 1 && spans[0]![0] === spans[0]![1];
  return `${isOne ? 'row' : 'rows'} ${new Intl.ListFormat('en-GB').format(names)}`;
}

export const describeLoss = (lost: readonly Rows[]): string | undefined =>
  lost.length > 0 ? `the picture is damaged in ${nameRows(lost)}.` : undefined;

export function clearRects({ data, width: stride }: RgbaPixels, rects: readonly Rect[]): void {
  for (const { x, y, width, height } of rects)
    for (let row = y; row < y + height; row++) data.fill(0, (row * stride + x) * 4, (row * stride + x + width) * 4);
}
