import { toggle } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { blur as gaussianBlur, blurInFrame, reachOf, sigmaOf } from '../../operations/blur';
import { length } from '../common-params';

export const blur = defineEffect({
  type: 'blur',
  label: 'Blur',
  help: 'A Gaussian blur. The layer grows to hold it.',
  category: 'Finish',
  params: {
    radius: length('Radius', 'Twice the standard deviation.', 12, 200, 1000),
    holdEdges: toggle({
      label: 'Hold edges',
      help: 'Keeps the size and a solid border, also inside the frame.',
      initial: false,
    }),
  },
  isNeutral: ({ radius }) => radius === 0,
  reach: ({ radius }) => ({ soft: reachOf(radius) }),
  build({ input, params, density, frame }) {
    const sigma = sigmaOf(params.radius) * density;
    return params.holdEdges ? gaussianBlur(input, sigma, 'hold') : blurInFrame(input, sigma, frame);
  },
});
