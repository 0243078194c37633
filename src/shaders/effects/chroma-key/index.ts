import { autoColor, number } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import glsl from './chroma-key.glsl?raw';
import { findKeyColor, fitKey } from './fit';

export const chromaKey = defineEffect({
  type: 'chroma-key',
  label: 'Chroma Key',
  help: 'Clears everything near one colour. It works on any backdrop, white and magenta too.',
  category: 'Key',
  params: {
    color: autoColor({ label: 'Colour', help: 'The colour to remove. Left out, it is found from the picture.' }),
    threshold: number({
      label: 'Threshold',
      help: 'Colours further than this from the key stay solid.',
      initial: 0.65,
      min: 0,
      max: 1.732,
      accepts: [0, 16],
    }),
    slope: number({
      label: 'Slope',
      help: 'The share of the threshold that fades; 0 is a hard edge.',
      initial: 0.63,
      min: 0,
      max: 1,
    }),
  },
  isNeutral: ({ color }) => color === null,
  analysis: {
    isNeeded: ({ color }) => color === null,
    find: async ({ sample }) => ({ color: findKeyColor(await sample('input')) }),
    fit: async ({ sample, params }) => fitKey(await sample('input'), params.color),
  },
  takesHighlights: true,
  glsl,
});
