import type { Animated } from './animation';
import { mapEffects } from './layer-tree';
import type { Stored } from './params';
import type { Effect, Project, Variant } from './project';

/** An effect with some of its values replaced, by parameter name or `mix`. */
export const withValues = (effect: Effect, { mix = effect.mix, ...params }: Stored): Effect => ({
  ...effect,
  mix: mix as Animated<number>,
  params: { ...effect.params, ...params },
});

/** The project as it looks with a variant's values. */
export const applyVariant = (project: Project, { values }: Variant): Project =>
  mapEffects(project, (effect) => (Object.hasOwn(values, effect.id) ? withValues(effect, values[effect.id]!) : effect));

/** The project with its own values, and then with each variant's. */
export const inEveryVariant = (project: Project): Project[] => [project, ...project.variants.map((variant) => applyVariant(project, variant))];
