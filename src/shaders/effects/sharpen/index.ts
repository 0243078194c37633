import { number } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw } from '../../core/picture';
import { blur, sigmaOf } from '../../operations/blur';
import { length } from '../common-params';
import glsl from './sharpen.glsl?raw';

export const sharpen = defineEffect({
  type: 'sharpen',
  label: 'Sharpen',
  help: 'Strengthens fine detail.',
  category: 'Finish',
  params: {
    amount: number({ label: 'Amount', help: 'How much detail is added.', initial: 0.8, min: 0, max: 4, unit: '%' }),
    radius: length('Radius', 'The size of the detail.', 2, 20, 200),
  },
  keepsAlpha: true,
  isNeutral: ({ amount, radius }) => amount === 0 || radius === 0,
  build({ input: source, params, density }) {
    const blurred = blur(source, sigmaOf(params.radius) * density, 'hold');
    return draw(
      defineKernel('straight', glsl),
      source.rect,
      { source, blurred, uAmount: params.amount },
      source.isOpaque,
    );
  },
});
