import { color, fraction } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import glsl from './colorize.glsl?raw';

export const colorize = defineEffect({
  type: 'colorize',
  label: 'Colourise',
  help: 'Paints everything in shades of one colour, greys too, and keeps its brightness.',
  category: 'Colour',
  params: {
    color: color({ label: 'Colour', help: 'The colour of the midtones.', initial: '#a9793f' }),
    amount: fraction({ label: 'Amount', help: 'How much of the old colour goes.', initial: 1 }),
  },
  keepsAlpha: true,
  isNeutral: ({ amount }) => amount === 0,
  glsl,
});
