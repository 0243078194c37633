// Masks that are joined make one matte. The first of them, their lead, says what it is for.
import { MAIN_INPUT } from './effect-spec';
import type { Effect, Id, MaskRole, Wire } from './project';

export const isMask = (effect: Effect | undefined): effect is Effect & { role: MaskRole } => effect?.role !== undefined;

export const leadIdOf = ({ id, role }: Effect): Id => (typeof role === 'object' ? role.joins : id);

/** The lead of a mask, and then all that are joined to it. */
export function joinedMasks(effects: readonly Effect[], mask: Effect): Effect[] {
  const joined = effects.filter((effect) => leadIdOf(effect) === leadIdOf(mask));
  return joined.toSorted((a, b) => Number(b.id === leadIdOf(b)) - Number(a.id === leadIdOf(a)));
}

interface Listed {
  readonly id?: Id;
  readonly enabled?: boolean;
  readonly inputs?: Readonly<Record<string, Wire>>;
}

/** What a list says of masks that have no role: neighbours are joined, and those that end in a wire give a matte. */
export function runsOfMasks<T extends Listed>(effects: readonly T[], lacksRole: (effect: T) => boolean) {
  const wired = new Set<Id | undefined>(
    effects.flatMap(({ inputs = {} }) =>
      Object.entries(inputs).flatMap(([name, wire]) => (name !== MAIN_INPUT && 'node' in wire ? wire.node : [])),
    ),
  );
  const runs: { masks: T[]; role: 'cut' | 'matte' }[] = [];
  let open: (typeof runs)[number] | undefined;
  for (const effect of effects) {
    const [isOn, isWired] = [effect.enabled !== false, wired.has(effect.id)];
    if (!lacksRole(effect)) open = isOn ? undefined : open;
    else if (isWired && !isOn) runs.push({ masks: [effect], role: 'matte' });
    else {
      if (!open) runs.push((open = { masks: [], role: 'cut' }));
      open.masks.push(effect);
      if (isWired) [open.role, open] = ['matte', undefined];
    }
  }
  return runs;
}
