import { color, fraction, number } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw } from '../../core/picture';
import { paramUniforms } from '../../core/pixel-effect';
import { blurInFrame, reachOf, sigmaOf } from '../../operations/blur';
import { length } from '../common-params';
import { VALUE_GRADIENT } from '../gradients';
import glowGlsl from './glow.glsl?raw';
import highlightsGlsl from './highlights.glsl?raw';

const params = {
  threshold: fraction({
    label: 'Threshold',
    help: 'Darker parts do not glow.',
    initial: 0.6,
    gradient: VALUE_GRADIENT,
  }),
  radius: length('Radius', 'How far the light spreads.', 30, 200, 1000),
  intensity: number({ label: 'Intensity', help: 'How bright the glow is.', initial: 0.8, min: 0, max: 4, unit: '%' }),
  color: color({ label: 'Colour', help: 'Tints the glow.', initial: '#ffffff' }),
};

export const glow = defineEffect({
  type: 'glow',
  label: 'Glow',
  help: 'Lets bright parts spill their light.',
  category: 'Finish',
  params,
  isNeutral: ({ intensity }) => intensity === 0,
  reach: ({ radius }) => ({ soft: reachOf(radius) }),
  build({ input: source, params: values, density, frame }) {
    const bindings = { ...paramUniforms(params, values), source };
    const highlights = draw(defineKernel('straight', highlightsGlsl), source.rect, bindings);
    const light = blurInFrame(highlights, sigmaOf(values.radius) * density, frame);
    return draw(defineKernel('premultiplied', glowGlsl), light.rect, { ...bindings, light });
  },
});
