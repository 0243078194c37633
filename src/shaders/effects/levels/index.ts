import { number } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { VALUE_GRADIENT } from '../gradients';
import glsl from './levels.glsl?raw';

const level = (label: string, help: string, initial: number) =>
  number({ label, help, initial, min: 0, max: 1, gradient: VALUE_GRADIENT });

export const levels = defineEffect({
  type: 'levels',
  label: 'Levels',
  help: 'Sets the black point, the white point and the midtones.',
  category: 'Colour',
  params: {
    inBlack: level('Input black', 'This level and below become black.', 0),
    inWhite: level('Input white', 'This level and above become white.', 1),
    gamma: number({
      label: 'Gamma',
      help: 'Above 1 brightens the midtones.',
      initial: 1,
      min: 0.2,
      max: 3,
      accepts: [0.1, 10],
    }),
    outBlack: level('Output black', 'The darkest level in the result.', 0),
    outWhite: level('Output white', 'The brightest level in the result.', 1),
  },
  keepsAlpha: true,
  isNeutral: ({ inBlack, inWhite, gamma, outBlack, outWhite }) =>
    inBlack === 0 && inWhite === 1 && gamma === 1 && outBlack === 0 && outWhite === 1,
  glsl,
});
