import { parseColor } from '@/shared/color';
import { rectOf, type Point } from '@/shared/geometry';
import { choice, color, point } from '@/shared/params';
import { defineKernel } from '../../core/kernel';
import { draw } from '../../core/picture';
import { defineSource, sizeAt } from '../../core/source';
import { OWN_SIZE, SIZE_PARAMS } from '../own-size';
import glsl from './gradient.glsl?raw';

const params = {
  shape: choice({
    label: 'Shape',
    help: 'Along a line, or outwards from the start.',
    options: { linear: 'Linear', radial: 'Radial' },
    initial: 'linear',
  }),
  from: color({ label: 'From', help: 'The colour at the start.', initial: '#2f4068', hasAlpha: true }),
  to: color({ label: 'To', help: 'The colour at the end.', initial: '#f0a868', hasAlpha: true }),
  start: point({ label: 'Start', help: "From the layer's top left.", initial: [0.5, 0], unit: '%' }),
  end: point({ label: 'End', help: "From the layer's top left.", initial: [0.5, 1], unit: '%' }),
  ...SIZE_PARAMS,
};

export const gradient = defineSource<typeof params>({
  type: 'gradient',
  newLabel: 'New Gradient',
  params,
  ...OWN_SIZE,
  draw({ params: values, size, density }) {
    const rect = rectOf(sizeAt(size, density));
    const [uFrom, uTo] = [parseColor(values.from), parseColor(values.to)];
    const inPixels = ([x, y]: Point) => [x * rect.width, y * rect.height];
    const bindings = {
      uFrom,
      uTo,
      uStart: inPixels(values.start),
      uEnd: inPixels(values.end),
      uIsRadial: values.shape === 'radial',
    };
    return { picture: draw(defineKernel('premultiplied', glsl), rect, bindings, uFrom[3] * uTo[3] === 1), density };
  },
});
