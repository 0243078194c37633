import type { Size } from './geometry';
import type { Layer } from './project';
import type { Rate } from './time';

/** What the model needs to know of a file. */
export interface MediaFacts {
  readonly duration?: number;
  readonly picture?: Size & { readonly fps?: Rate };
  readonly sound?: object;
}

/** Undefined for a layer that is not a file, or whose file is not open. */
export type FactsOf = (layer: Layer) => MediaFacts | undefined;

export const isSoundOnly = (facts: MediaFacts | undefined): boolean => facts !== undefined && !facts.picture;
