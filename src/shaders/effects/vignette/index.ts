import { color, fraction } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw } from '../../core/picture';
import { paramUniforms } from '../../core/pixel-effect';
import glsl from './vignette.glsl?raw';

const params = {
  amount: fraction({ label: 'Amount', help: 'How dark the corners get.', initial: 0.6 }),
  size: fraction({ label: 'Size', help: 'Where the shade is half way, from the middle to a corner.', initial: 0.75 }),
  softness: fraction({ label: 'Softness', help: 'How wide the fade is.', initial: 0.8 }),
  color: color({ label: 'Colour', help: 'The shade.', initial: '#000000' }),
};

export const vignette = defineEffect({
  type: 'vignette',
  label: 'Vignette',
  help: 'Darkens the corners.',
  category: 'Finish',
  params,
  keepsAlpha: true,
  isNeutral: ({ amount }) => amount === 0,
  build({ input: source, params: values, size, density }) {
    const uHalfSize = [(size.width * density) / 2, (size.height * density) / 2];
    return draw(
      defineKernel('straight', glsl),
      source.rect,
      { ...paramUniforms(params, values), source, uHalfSize },
      source.isOpaque,
    );
  },
});
