import { number } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { VALUE_GRADIENT } from '../gradients';
import glsl from './exposure.glsl?raw';

export const exposure = defineEffect({
  type: 'exposure',
  label: 'Exposure & Contrast',
  help: 'Scales the light as a camera would, and then spreads or gathers the tones.',
  category: 'Colour',
  params: {
    exposure: number({
      label: 'Exposure',
      help: 'Each stop doubles the light.',
      initial: 0,
      min: -4,
      max: 4,
      accepts: [-10, 10],
      unit: 'stops',
      gradient: VALUE_GRADIENT,
    }),
    contrast: number({
      label: 'Contrast',
      help: 'Multiplies the distance from the pivot.',
      initial: 1,
      min: 0,
      max: 2,
      accepts: [0, 10],
    }),
    pivot: number({
      label: 'Pivot',
      help: 'The level that contrast leaves in place.',
      initial: 0.46,
      min: 0,
      max: 1,
      section: 'more',
    }),
  },
  keepsAlpha: true,
  isNeutral: ({ exposure, contrast }) => exposure === 0 && contrast === 1,
  takesHighlights: true,
  glsl,
});
