import { fraction, number } from '@/shared/params';
import { defineEffect, type EffectContext } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw } from '../../core/picture';
import { paramUniforms } from '../../core/pixel-effect';
import { alphaAsGrey } from '../../outputs/finishing';
import { HUE_GRADIENT, SATURATION_GRADIENT, VALUE_GRADIENT } from '../gradients';
import { HSV_PARAMS, isNeutralShift } from '../hsv';
import matteGlsl from './matte.glsl?raw';
import selectionGlsl from './selection.glsl?raw';
import shiftGlsl from './selective-hsv.glsl?raw';

const degrees = (label: string, help: string, initial: number, gradient?: string[]) =>
  number({ label, help, initial, min: 0, max: 360, unit: '°', gradient });
const limit = (label: string, help: string, initial: number, gradient: string[]) =>
  fraction({ label, help, initial, gradient, section: 'more' });

/** How far outside its ranges the selection fades, at full softness. selection.glsl has the same. */
export const FULL_FADE = { degrees: 60, level: 0.5 };

const params = {
  hueCenter: degrees('Range centre', 'The middle of the selected hues.', 0, HUE_GRADIENT),
  hueWidth: degrees('Range width', 'How many degrees of hue are selected.', 50),
  softness: fraction({ label: 'Softness', help: 'How gently the selection fades outside its ranges.', initial: 0.2 }),
  ...HSV_PARAMS,
  saturationMin: limit('Saturation from', 'Paler colours are left alone.', 0.15, SATURATION_GRADIENT),
  saturationMax: limit('Saturation to', 'Stronger colours are left alone.', 1, SATURATION_GRADIENT),
  valueMin: limit('Value from', 'Darker colours are left alone.', 0.1, VALUE_GRADIENT),
  valueMax: limit('Value to', 'Brighter colours are left alone.', 1, VALUE_GRADIENT),
};

const matteKernel = defineKernel('straight', selectionGlsl + matteGlsl);

const matte = ({ input, params: values }: EffectContext<typeof params>) =>
  draw(matteKernel, input.rect, { ...paramUniforms(params, values), source: input });

export const selectiveHsv = defineEffect({
  type: 'selective-hsv',
  label: 'Selective HSV',
  help: 'Shifts one range of colours and leaves the rest. Its selection can be wired out as a matte.',
  category: 'Colour',
  params,
  keepsAlpha: true,
  isNeutral: isNeutralShift,
  glsl: selectionGlsl + shiftGlsl,
  matte,
  views: { Selection: (context: EffectContext<typeof params>) => alphaAsGrey(matte(context), context.input.rect) },
});
