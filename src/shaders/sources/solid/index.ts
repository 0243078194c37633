import { parseColor } from '@/shared/color';
import { rectOf } from '@/shared/geometry';
import { color } from '@/shared/params';
import { defineSource, sizeAt } from '../../core/source';
import { fill } from '../../operations/basic';
import { OWN_SIZE, SIZE_PARAMS } from '../own-size';

const params = {
  color: color({ label: 'Colour', help: 'The fill.', initial: '#808080', hasAlpha: true }),
  ...SIZE_PARAMS,
};

export const solid = defineSource<typeof params>({
  type: 'solid',
  newLabel: 'New Solid',
  params,
  ...OWN_SIZE,
  draw: ({ params: values, size, density }) => ({
    picture: fill(parseColor(values.color), rectOf(sizeAt(size, density))),
    density,
  }),
});
