import { formatColor, parseRgb } from '@/shared/color';
import { autoColor, fraction } from '@/shared/params';
import { searchForScreen } from '../../analysis/screen';
import { defineEffect } from '../../core/effect';
import glsl from './despill.glsl?raw';

const USUAL_SCREEN = [0, 1, 0];

export const despill = defineEffect({
  type: 'despill',
  label: 'Despill',
  help: "Takes the screen's light off the subject.",
  category: 'Key',
  params: {
    amount: fraction({ label: 'Amount', help: 'How much of the spill goes.', initial: 1 }),
    color: autoColor({ label: 'Screen', help: "The screen's colour. Left out, it is found from the layer's source." }),
  },
  keepsAlpha: true,
  isNeutral: ({ amount, color }) => amount === 0 || color === null,
  analysis: {
    isNeeded: ({ color }) => color === null,
    // The node's own input is usually keyed already, with no screen left to find.
    find: async ({ sample }) => ({ color: formatColor((await searchForScreen(sample, 'source')) ?? USUAL_SCREEN) }),
  },
  takesHighlights: true,
  glsl,
  bind({ params }) {
    const channels = parseRgb(params.color!);
    const strongest = channels.indexOf(Math.max(...channels));
    return { uScreenChannel: channels.map((_, index) => Number(index === strongest)) };
  },
});
