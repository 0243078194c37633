import { parseColor, rgbToHsv } from '@/shared/color';
import { color } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { signed } from '../common-params';
import glsl from './white-balance.glsl?raw';

export const whiteBalance = defineEffect({
  type: 'white-balance',
  label: 'White Balance',
  help: 'Removes a colour cast. Pick something that should be grey.',
  category: 'Colour',
  params: {
    grey: color({ label: 'Grey', help: 'This colour becomes neutral, at the same brightness.', initial: '#808080' }),
    temperature: signed('Temperature', 'Cooler or warmer.', ['#4f8fe8', '#ccc', '#f0a23c']),
    tint: signed('Tint', 'Greener or more magenta.', ['#4fc26a', '#ccc', '#d957c8']),
  },
  keepsAlpha: true,
  isNeutral: ({ grey, temperature, tint }) => temperature === 0 && tint === 0 && rgbToHsv(parseColor(grey))[1] === 0,
  takesHighlights: true,
  glsl,
});
