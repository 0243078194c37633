import { choice, fraction } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import glsl from './luma-key.glsl?raw';

export const lumaKey = defineEffect({
  type: 'luma-key',
  label: 'Luma Key',
  help: 'Clears the dark or the bright parts.',
  category: 'Key',
  params: {
    remove: choice({
      label: 'Remove',
      help: 'Which end is cleared.',
      options: { darks: 'Darks', brights: 'Brights' },
      initial: 'darks',
    }),
    threshold: fraction({
      label: 'Threshold',
      help: 'Everything this near to black or white is cleared.',
      initial: 0.08,
    }),
    softness: fraction({ label: 'Softness', help: 'The fade beyond the threshold.', initial: 0.15 }),
  },
  takesHighlights: true,
  glsl,
});
