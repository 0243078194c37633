import { SAME_TIME } from '@/shared/animation';
import { fraction, number } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw } from '../../core/picture';
import glsl from './grain.glsl?raw';

/** At full amount, mid grey moves by up to this much. */
const FULL_STRENGTH = 0.25;
const SEEDS_PER_SECOND = 1000;

export const grain = defineEffect({
  type: 'grain',
  label: 'Grain',
  help: 'Adds film grain that changes with every frame.',
  category: 'Finish',
  params: {
    amount: fraction({ label: 'Amount', help: 'How strong the grain is.', initial: 0.25 }),
    size: number({ label: 'Size', help: 'The size of a grain.', initial: 1.5, min: 1, max: 8, unit: 'px' }),
    colorful: fraction({ label: 'Colour', help: 'How far the channels differ.', initial: 0.2 }),
  },
  keepsAlpha: true,
  changesWithTime: true,
  reach: () => ({}),
  isNeutral: ({ amount }) => amount === 0,
  build({ input: source, params, density, time }) {
    const size = params.size * density;
    const bindings = {
      source,
      // Grains smaller than a preview's pixel would average out in it.
      uStrength: params.amount * FULL_STRENGTH * Math.min(1, size),
      uGrainsPerPixel: 1 / Math.max(1, size),
      uColorful: params.colorful,
      uSeed: Math.round((time + SAME_TIME) * SEEDS_PER_SECOND),
    };
    return draw(defineKernel('straight', glsl), source.rect, bindings, source.isOpaque);
  },
});
