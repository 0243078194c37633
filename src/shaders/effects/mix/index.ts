import { LAYER_PARAMS } from '@/shared/layer-params';
import { choice, fraction } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { fade, mix as dissolve } from '../../operations/basic';
import { blend } from '../../operations/blend';

export const mix = defineEffect({
  type: 'mix',
  label: 'Mix',
  help: 'Merges another branch with this one.',
  category: 'Combine',
  params: {
    operation: choice({
      label: 'Operation',
      help: 'Where the other branch goes.',
      options: { over: 'Over', under: 'Under', dissolve: 'Dissolve' },
      initial: 'over',
    }),
    blend: { ...LAYER_PARAMS.blend, help: 'How the upper branch mixes with the lower.' },
    amount: fraction({ label: 'Amount', help: 'How much of the other branch shows.', initial: 1 }),
  },
  inputs: { with: { label: 'With', help: 'The other branch.', takes: 'picture' } },
  build({ input, inputs: { with: other }, params }) {
    if (!other) return input;
    if (params.operation === 'dissolve') return dissolve(input, other, params.amount);
    const faded = fade(other, params.amount);
    return params.operation === 'over' ? blend(input, faded, params.blend) : blend(faded, input, params.blend);
  },
});
