import { effectCatalog } from '@/shaders/registry';
import type { Effect } from '@/shared/project';

export const isMask = (effect: Effect | undefined): boolean =>
  'isMask' in (effectCatalog.get(effect?.type ?? '') ?? {});
