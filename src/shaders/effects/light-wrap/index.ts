import { fraction } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw } from '../../core/picture';
import { clip } from '../../operations/basic';
import { blur, sigmaOf } from '../../operations/blur';
import { length } from '../common-params';
import glsl from './light-wrap.glsl?raw';

export const lightWrap = defineEffect({
  type: 'light-wrap',
  label: 'Light Wrap',
  help: "Lets the light of the layers below fall on the subject's edges.",
  category: 'Combine',
  params: {
    amount: fraction({ label: 'Amount', help: 'How bright the wrap is.', initial: 0.5 }),
    radius: length('Radius', 'How far in the light reaches.', 16, 100, 500),
  },
  keepsAlpha: true,
  readsBelow: true,
  isNeutral: ({ amount, radius }) => amount === 0 || radius === 0,
  build({ input: source, below, params, density }) {
    const soften = (picture: typeof source) => blur(picture, sigmaOf(params.radius) * density, 'hold');
    const bindings = {
      source,
      softSource: soften(source),
      softBelow: soften(clip(below(), source.rect)),
      uAmount: params.amount,
    };
    return draw(defineKernel('straight', glsl), source.rect, bindings, source.isOpaque);
  },
});
