import { fraction } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw } from '../../core/picture';
import glsl from './difference-key.glsl?raw';

export const differenceKey = defineEffect({
  type: 'difference-key',
  label: 'Difference Key',
  help: 'Clears whatever matches a shot of the empty scene.',
  category: 'Key',
  params: {
    threshold: fraction({ label: 'Threshold', help: 'Smaller differences in colour are cleared.', initial: 0.08 }),
    softness: fraction({ label: 'Softness', help: 'The fade beyond the threshold.', initial: 0.1 }),
  },
  inputs: { plate: { label: 'Empty scene', help: 'The same view without the subject.', takes: 'picture' } },
  build: ({ input: source, inputs: { plate }, params }) =>
    plate
      ? draw(defineKernel('straight', glsl), source.rect, {
          source,
          plate,
          uThreshold: params.threshold,
          uSoftness: params.softness,
        })
      : source,
});
