import { mapEffects } from './layer-tree';
import type { Project, Variant } from './project';

/** The project as it looks with a variant's values. */
export const applyVariant = (project: Project, { values }: Variant): Project =>
  mapEffects(project, (effect) =>
    Object.hasOwn(values, effect.id) ? { ...effect, params: { ...effect.params, ...values[effect.id] } } : effect,
  );
