import { effectCatalog } from '@/shaders/registry';
import type { Effect } from '@/shared/project';
import { mapEffectPaths } from '@/shared/project-paths';
import { resolveTyped } from '../files/links';

/** Files that were typed as an effect's values are found from the working folder. */
export const resolveEffectPaths = (effect: Effect): Effect => mapEffectPaths([effect], effectCatalog, resolveTyped)[0]!;
