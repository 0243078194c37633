import { effectCatalog } from '@/shaders/registry';
import { grow, isEmpty, mapRect, roundOut, scaling, type Rect } from '@/shared/geometry';
import { valuesAt } from '@/shared/params';
import type { Effect } from '@/shared/project';

/** Regions end on this grid, so that dragging a layer seldom changes the pictures of its nodes. */
const GRID = 128;

/**
 * For each effect, the part of its picture that can reach `wanted` through the effects after it. Undefined where one of
 * those may read any part. Blurs in a row add as their variances do.
 */
export function regionsNeeded(effects: readonly Effect[], time: number, density: number, wanted: Rect | undefined) {
  const regions = new Map<Effect, Rect>();
  if (!wanted || isEmpty(wanted)) return regions;
  let [softSquared, hard] = [0, 0];
  for (const effect of effects.toReversed()) {
    const needed = grow(wanted, (Math.sqrt(softSquared) + hard) * density + 1);
    regions.set(effect, mapRect(scaling(GRID), roundOut(mapRect(scaling(1 / GRID), needed))));
    const record = effectCatalog.get(effect.type);
    if (!effect.enabled || !record || !('build' in record)) continue;
    const reach = record.reach?.(valuesAt(record.params, effect.params, time));
    if (!reach) break;
    softSquared += (reach.soft ?? 0) ** 2;
    hard += reach.hard ?? 0;
  }
  return regions;
}
