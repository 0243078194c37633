import { fraction, type Params } from './params';
import type { Effect } from './project';

export interface SideInput {
  readonly label: string;
  readonly help: string;
  /** A `matte` input takes the wired node's matte if it makes one, and otherwise its alpha. */
  readonly takes: 'matte' | 'picture';
}

export const EFFECT_CATEGORIES = ['Key', 'Matte', 'Colour', 'Finish', 'Combine'] as const;

/** What the project model needs to know of an effect. `defineEffect` in src/shaders adds how it is drawn. */
export interface EffectSpec<P extends Params = Params> {
  /** Stored in projects, so it never changes. */
  readonly type: string;
  readonly label: string;
  readonly help: string;
  readonly category: (typeof EFFECT_CATEGORIES)[number];
  readonly params: P;
  readonly inputs?: Readonly<Record<string, SideInput>>;
  /** Makes only a matte, which is used as the node's role says. */
  readonly isMask?: boolean;
  /** Its picture depends on the layers beneath its own. */
  readonly readsBelow?: boolean;
}

export type EffectCatalog = ReadonlyMap<string, EffectSpec>;

export const effectLabel = (effect: Effect, catalog: EffectCatalog): string =>
  effect.name || (catalog.get(effect.type)?.label ?? effect.type);

/** The input that takes the previous node's picture unless it is rewired. */
export const MAIN_INPUT = 'input';

/** Every effect has this input and the `MIX_PARAM` besides its own. */
const LIMIT_INPUT: SideInput = { label: 'Limit to', help: 'The effect acts only inside this matte.', takes: 'matte' };

export const MIX_PARAM = fraction({ label: 'Mix', help: 'How much of the effect shows.', initial: 1, section: 'more' });

export const sideInputsOf = (spec: EffectSpec): Readonly<Record<string, SideInput>> => ({
  ...spec.inputs,
  matte: LIMIT_INPUT,
});
