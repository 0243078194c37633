import type { Rgb } from '@/shared/color';
import { mapRect, roundOut, scaling } from '@/shared/geometry';
import { defineKernel } from '../core/kernel';
import { draw, drawnOnce, type Picture } from '../core/picture';
import { fill } from './basic';
import { enlarge } from './blur';
import fillGapsGlsl from './fill-gaps.glsl?raw';
import gatherGlsl from './gather.glsl?raw';

/** Each level is this many times smaller each way. */
export const LEVEL_STEP = 4;

export const gather = (source: Picture): Picture =>
  drawnOnce(
    draw(defineKernel('premultiplied', gatherGlsl), roundOut(mapRect(scaling(1 / LEVEL_STEP), source.rect)), {
      source,
    }),
  );

/**
 * Spreads premultiplied samples into the gaps between them, through a push-pull pyramid. There is a level for each
 * of `coarserWeights`, the sample weight at which the next level counts equally. After the last comes `fallback`.
 */
export function fillGaps(weighted: Picture, coarserWeights: readonly number[], fallback: Rgb): Picture {
  const [uCoarserWeight, ...rest] = coarserWeights as [number, ...number[]];
  const { rect } = weighted;
  const coarser =
    rest.length > 0
      ? enlarge(fillGaps(gather(weighted), rest, fallback), LEVEL_STEP, rect)
      : fill([...fallback, 1], rect);
  return draw(defineKernel('premultiplied', fillGapsGlsl), rect, { weighted, coarser, uCoarserWeight }, true);
}
