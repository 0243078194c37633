import { point } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { signed } from '../common-params';
import { VALUE_GRADIENT } from '../gradients';
import glsl from './color-wheels.glsl?raw';

const tint = (label: string, tones: string) =>
  point({
    label,
    help: `The cast of the ${tones}, as a point in the unit circle: red at +x, with hue growing towards +y.`,
    initial: [0, 0],
    section: 'hidden',
  });

export const colorWheels = defineEffect({
  type: 'color-wheels',
  label: 'Colour Wheels',
  help: 'Lift, gamma and gain: brightens and tints shadows, midtones and highlights apart.',
  category: 'Colour',
  params: {
    lift: signed('Lift', 'Moves black, by up to a quarter of the range.', VALUE_GRADIENT),
    gamma: signed('Gamma', 'Moves the midtones.', VALUE_GRADIENT),
    gain: signed('Gain', 'Scales white, from half to double.', VALUE_GRADIENT),
    liftTint: tint('Lift tint', 'shadows'),
    gammaTint: tint('Gamma tint', 'midtones'),
    gainTint: tint('Gain tint', 'highlights'),
  },
  keepsAlpha: true,
  isNeutral: (params) =>
    Object.values(params)
      .flat()
      .every((value) => value === 0),
  takesHighlights: true,
  glsl,
});
