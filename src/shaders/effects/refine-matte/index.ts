import { number } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { refineAlpha } from '../../operations/matte';
import { length } from '../common-params';

export const refineMatte = defineEffect({
  type: 'refine-matte',
  label: 'Refine Matte',
  help: "Tidies a key's edge, specks and holes.",
  category: 'Matte',
  params: {
    choke: number({
      label: 'Choke',
      help: 'Pulls the edge in. Negative pushes it out.',
      initial: 0,
      min: -10,
      max: 10,
      accepts: [-100, 100],
      unit: 'px',
    }),
    feather: length('Feather', 'Softens the edge.', 0, 20, 200),
    despeckle: length('Despeckle', 'Removes specks up to this radius.', 0, 10, 50),
    fillHoles: length('Fill holes', 'Closes holes up to this radius.', 0, 20, 100),
  },
  isNeutral: (params) => Object.values(params).every((value) => value === 0),
  build: ({ input, params, density }) =>
    refineAlpha(input, {
      grow: -params.choke * density,
      feather: params.feather * density,
      despeckle: params.despeckle * density,
      fillHoles: params.fillHoles * density,
    }),
});
