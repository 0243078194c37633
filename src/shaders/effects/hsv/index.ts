import { number } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { HUE_GRADIENT, SATURATION_GRADIENT, VALUE_GRADIENT } from '../gradients';
import glsl from './hsv.glsl?raw';

export const hsv = defineEffect({
  type: 'hsv',
  label: 'HSV',
  help: 'Turns the hue, and scales saturation and value.',
  category: 'Colour',
  params: {
    hue: number({
      label: 'Hue',
      help: 'Degrees around the colour wheel. Keyframes may run past a full turn.',
      initial: 0,
      min: 0,
      max: 359,
      accepts: [-36_000, 36_000],
      unit: '°',
      gradient: HUE_GRADIENT,
    }),
    saturation: number({
      label: 'Saturation',
      help: 'Multiplies saturation; 0 gives grey.',
      initial: 1,
      min: 0,
      max: 3,
      gradient: SATURATION_GRADIENT,
    }),
    value: number({
      label: 'Value',
      help: 'Multiplies brightness.',
      initial: 1,
      min: 0,
      max: 3,
      gradient: VALUE_GRADIENT,
    }),
  },
  keepsAlpha: true,
  isNeutral: ({ hue, saturation, value }) => hue % 360 === 0 && saturation === 1 && value === 1,
  glsl,
});
