import type { ExportOrder } from './export';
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
export const inEveryVariant = (project: Project): Project[] => [
  project,
  ...project.variants.map((variant) => applyVariant(project, variant)),
];

/** What an export draws: the project's own values, or the variants that it asks for, by name. */
export function variantsOrdered({ project, variants }: ExportOrder): { project: Project; name?: string }[] {
  if (variants === undefined) return [{ project }];
  const chosen = project.variants.filter(({ id }) => variants === 'each' || id === variants);
  if (chosen.length === 0) throw new Error('The variant that was exported is gone. Choose Export… instead.');
  return chosen.map((variant) => ({ project: applyVariant(project, variant), name: variant.name }));
}
