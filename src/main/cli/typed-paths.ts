import { resolve } from 'node:path';
import { effectCatalog } from '@/shaders/registry';
import type { Effect } from '@/shared/project';
import { mapEffectPaths } from '@/shared/project-paths';

/** Files that were typed as an effect's values are found from the working folder. */
export const resolveEffectPaths = (effect: Effect): Effect =>
  mapEffectPaths([effect], effectCatalog, (path) => resolve(path))[0]!;
