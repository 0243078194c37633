import { minBy } from 'es-toolkit';
import type { Point, Rect } from '@/shared/geometry';

const linesOf = ({ x, y, width, height }: Rect, axis: number) =>
  axis === 0 ? [x + width / 2, x, x + width] : [y + height / 2, y, y + height];

export interface Snapped {
  readonly offset: Point;
  /** The x and the y of the lines that the box landed on. */
  readonly guides: readonly (number | undefined)[];
}

/** Adjusts a move so that an edge or the middle of `box` lands on one of a target's, where that is within `reach`. */
export function snapMove(box: Rect, offset: Point, targets: readonly Rect[], reach: number): Snapped {
  const landings = offset.map((moved, axis) => {
    const lines = targets.flatMap((target) => linesOf(target, axis));
    const all = lines.flatMap((line) => linesOf(box, axis).map((own) => ({ line, moved: line - own })));
    const nearest = minBy(all, (landing) => Math.abs(landing.moved - moved));
    return nearest && Math.abs(nearest.moved - moved) <= reach ? nearest : { line: undefined, moved };
  });
  return { offset: [landings[0]!.moved, landings[1]!.moved], guides: landings.map(({ line }) => line) };
}
