import { choice, toggle } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw } from '../../core/picture';
import { paramUniforms } from '../../core/pixel-effect';
import { INVERT_PARAM } from '../common-params';
import glsl from './set-matte.glsl?raw';

const params = {
  channel: choice({
    label: 'Take',
    help: 'What becomes the matte.',
    options: { alpha: 'Alpha', luma: 'Luma' },
    initial: 'alpha',
  }),
  invert: INVERT_PARAM,
  replace: toggle({
    label: 'Replace',
    help: "Drops the picture's own alpha, in place of multiplying by it.",
    initial: false,
  }),
};

export const setMatte = defineEffect({
  type: 'set-matte',
  label: 'Set Matte',
  help: 'Cuts the picture with the alpha or luma of another node or layer.',
  category: 'Matte',
  params,
  inputs: { from: { label: 'Matte from', help: 'The node or layer that gives the matte.', takes: 'matte' } },
  build: ({ input: source, inputs: { from }, params: values }) =>
    from
      ? draw(defineKernel('straight', glsl), source.rect, { ...paramUniforms(params, values), source, from })
      : source,
});
