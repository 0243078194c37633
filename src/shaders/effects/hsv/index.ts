import { number, type Values } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { HUE_GRADIENT, SATURATION_GRADIENT, VALUE_GRADIENT } from '../gradients';
import glsl from './hsv.glsl?raw';

export const HSV_PARAMS = {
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
};

export const isNeutralShift = ({ hue, saturation, value }: Values<typeof HSV_PARAMS>): boolean =>
  hue % 360 === 0 && saturation === 1 && value === 1;

export const hsv = defineEffect({
  type: 'hsv',
  label: 'HSV',
  help: 'Turns the hue, and scales saturation and value.',
  category: 'Colour',
  params: HSV_PARAMS,
  keepsAlpha: true,
  isNeutral: isNeutralShift,
  glsl,
});
