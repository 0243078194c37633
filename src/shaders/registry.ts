import type { EffectRecord } from './core/effect';
import { chromaKey } from './effects/chroma-key';
import { despill } from './effects/despill';
import { hsv } from './effects/hsv';

/** In the order that menus and the reference list them. */
const EFFECTS = [chromaKey, despill, hsv];

export const effectCatalog: ReadonlyMap<string, EffectRecord> = new Map(EFFECTS.map((effect) => [effect.type, effect]));
