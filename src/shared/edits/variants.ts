import { isTrack, mapAnimated, type Animated } from '../animation';
import { createId } from '../create';
import type { Stored } from '../params';
import type { Id, Variant } from '../project';
import type { Edit } from './edit';

const FULL_TURN = 360;

const editVariants =
  (change: (variants: readonly Variant[]) => readonly Variant[]): Edit =>
  (project) => ({ ...project, variants: change(project.variants) });

/** Variants name their files, so no two share a name. */
function unusedName(name: string, variants: readonly Variant[]): string {
  const taken = new Set(variants.map((variant) => variant.name.toLowerCase()));
  let unused = name;
  for (let count = 2; taken.has(unused.toLowerCase()); count++) unused = `${name} ${count}`;
  return unused;
}

export const addVariant = (name: string, values: Variant['values'] = {}): Edit =>
  editVariants((variants) => [...variants, { id: createId(), name: unusedName(name, variants), values }]);

export const removeVariant = (id: Id): Edit => editVariants((variants) => variants.filter((each) => each.id !== id));

export const renameVariant = (id: Id, name: string): Edit =>
  editVariants((variants) => {
    const others = variants.filter((each) => each.id !== id);
    return variants.map((each) => (each.id === id ? { ...each, name: unusedName(name, others) } : each));
  });

/** Adds variants that turn an effect's colours by equal steps around the wheel. `turn` gives the values for a step. */
export const spreadHue =
  (effectId: Id, count: number, turn: (degrees: number) => Stored): Edit =>
  (project) =>
    Array.from({ length: count }, (_, index) => (index * FULL_TURN) / count).reduce(
      (edited, degrees) =>
        addVariant(`hue-${String(Math.round(degrees)).padStart(3, '0')}`, { [effectId]: turn(degrees) })(edited),
      project,
    );

/** Adds degrees to a hue. A fixed one is brought into the turn that starts at `least`. */
export const turnHue = (hue: Animated<number>, degrees: number, least: number): Animated<number> =>
  isTrack(hue)
    ? mapAnimated(hue, (value) => value + degrees)
    : least + ((((hue + degrees - least) % FULL_TURN) + FULL_TURN) % FULL_TURN);
