import { parseColor } from '@/shared/color';
import { translation } from '@/shared/geometry';
import { color, fraction, point } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { cut, fade, fill } from '../../operations/basic';
import { blend } from '../../operations/blend';
import { blur, reachOf, sigmaOf } from '../../operations/blur';
import { transform } from '../../operations/transform';
import { length } from '../common-params';

export const dropShadow = defineEffect({
  type: 'drop-shadow',
  label: 'Drop Shadow',
  help: 'Puts a soft shadow behind the layer.',
  category: 'Finish',
  params: {
    offset: point({ label: 'Offset', help: 'Right and down.', initial: [10, 10], unit: 'px' }),
    radius: length('Softness', 'The radius of the blur.', 16, 200, 1000),
    opacity: fraction({ label: 'Opacity', help: 'How dark the shadow is.', initial: 0.6 }),
    color: color({ label: 'Colour', help: "The shadow's colour.", initial: '#000000' }),
  },
  isNeutral: ({ opacity }) => opacity === 0,
  reach: ({ radius, offset }) => ({ soft: reachOf(radius), hard: Math.max(...offset.map(Math.abs)) }),
  build({ input, params: { offset, radius, opacity, color }, density }) {
    const shape = transform(
      blur(input, sigmaOf(radius) * density, 'fade'),
      translation(offset[0] * density, offset[1] * density),
    );
    return blend(fade(cut(fill(parseColor(color), shape.rect), shape), opacity), input);
  },
});
