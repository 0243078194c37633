import { sortBy } from 'es-toolkit';
import { parseRgb } from '@/shared/color';
import { colors, type Values } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { table } from '../../core/table';
import { MOST_COLORS } from './palette';
import glsl from './palette-swap.glsl?raw';

const list = (label: string, help: string) =>
  colors({ label, help, initial: [], maxLength: MOST_COLORS, section: 'hidden' });

const params = {
  from: list('From', 'The colours to replace.'),
  to: list('To', 'Their replacements, in the same order.'),
};

/** Old colours as numbers, with their replacements. */
function swapsOf({ from, to }: Values<typeof params>) {
  const pairs = from.slice(0, to.length).map((old, index) => [parseInt(old.slice(1, 7), 16), to[index]!] as const);
  return sortBy([...new Map(pairs.filter((_, index) => from[index] !== to[index]))], [([old]) => old]);
}

export const paletteSwap = defineEffect({
  type: 'palette-swap',
  label: 'Palette Swap',
  help: 'Replaces exact colours with others, and leaves every other pixel as it is.',
  category: 'Colour',
  params,
  keepsAlpha: true,
  matchesExactColors: true,
  summary: (values) => `${swapsOf(values).length} swapped`,
  isNeutral: (values) => swapsOf(values).length === 0,
  glsl,
  bind({ params: values }) {
    const swaps = swapsOf(values);
    const entry = (index: number) => [...parseRgb(swaps[index]![1]), swaps[index]![0]];
    return { swaps: table(`swaps ${swaps}`, swaps.length, entry), uCount: swaps.length };
  },
});
