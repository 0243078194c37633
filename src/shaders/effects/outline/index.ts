import { parseColor } from '@/shared/color';
import { grow } from '@/shared/geometry';
import { color, toggle } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw } from '../../core/picture';
import { copy } from '../../operations/basic';
import { blend } from '../../operations/blend';
import { length } from '../common-params';
import outlineGlsl from './outline.glsl?raw';
import rowDistanceGlsl from './row-distance.glsl?raw';

export const outline = defineEffect({
  type: 'outline',
  label: 'Outline',
  help: "Draws a border around the layer's shape.",
  category: 'Finish',
  params: {
    width: length('Width', 'How thick the border is.', 4, 40, 100),
    color: color({ label: 'Colour', help: 'The border.', initial: '#ffffff', hasAlpha: true }),
    crisp: toggle({ label: 'Crisp', help: 'No antialiasing, for pixel art.', initial: false }),
  },
  isNeutral: ({ width }) => width === 0,
  reach: ({ width }) => ({ hard: width + 1 }),
  build({ input, params, density }) {
    const uWidth = params.width * density;
    const uReach = Math.ceil(uWidth);
    const source = copy(input, grow(input.rect, 1));
    const rows = draw(defineKernel('premultiplied', rowDistanceGlsl), grow(input.rect, uReach, 1), { source, uReach });
    const bindings = { rows, uReach, uWidth, uColor: parseColor(params.color), uCrisp: params.crisp };
    return blend(draw(defineKernel('premultiplied', outlineGlsl), grow(input.rect, uReach), bindings), input);
  },
});
