import { constantCase } from 'es-toolkit';
import { isEmpty, unite } from '@/shared/geometry';
import { BLEND_MODES, type BlendMode } from '@/shared/layer-params';
import { defineKernel } from '../core/kernel';
import { covers, draw, type Picture } from '../core/picture';
import blendGlsl from './blend.glsl?raw';
import overGlsl from './over.glsl?raw';

const MODES = Object.keys(BLEND_MODES);
const MODE_CONSTANTS = Object.fromEntries(MODES.map((mode, index) => [constantCase(mode), index]));

export function blend(below: Picture, above: Picture, mode: BlendMode = 'normal'): Picture {
  if (isEmpty(above.rect)) return below;
  if (isEmpty(below.rect) || (mode === 'normal' && covers(above, below.rect))) return above;
  const rect = unite(below.rect, above.rect);
  const kernel =
    mode === 'normal'
      ? defineKernel('premultiplied', overGlsl)
      : defineKernel('straight', blendGlsl, { ...MODE_CONSTANTS, MODE: MODES.indexOf(mode) });
  return draw(kernel, rect, { below, above }, covers(below, rect) || covers(above, rect));
}
