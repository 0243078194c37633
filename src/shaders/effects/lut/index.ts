import { createId } from '@/shared/create';
import { file, fraction } from '@/shared/params';
import { fileName } from '@/shared/paths';
import { defineEffect } from '../../core/effect';
import { EMPTY, fromUpload, type Bindings } from '../../core/picture';
import { parseCube, type CubeTable } from './cube';
import glsl from './lut.glsl?raw';

const NO_TABLE: CubeTable = { size: 0, min: [0, 0, 0], max: [1, 1, 1], entries: new Float32Array() };

const textureOf = ({ size, entries }: CubeTable) =>
  size
    ? fromUpload({ id: createId(), width: size, height: entries.length / 4 / size, channels: 4, data: entries })
    : EMPTY;

export const lut = defineEffect({
  type: 'lut',
  label: 'LUT',
  help: 'Applies a .cube lookup table: 1D, 3D, or a shaper and 3D.',
  category: 'Colour',
  params: {
    file: file({ label: 'File', help: 'The .cube file.', initial: '', extensions: ['cube'] }),
    strength: fraction({ label: 'Strength', help: 'How much of the look shows.', initial: 1 }),
  },
  keepsAlpha: true,
  summary: ({ file }) => (file ? fileName(file) : 'No file'),
  isNeutral: ({ file, strength }) => !file || strength === 0,
  load(text): Bindings {
    const { shaper = NO_TABLE, cube = NO_TABLE } = parseCube(text);
    return {
      shaper: textureOf(shaper),
      uShaperSize: shaper.size,
      uShaperMin: shaper.min,
      uShaperMax: shaper.max,
      cube: textureOf(cube),
      uCubeSize: cube.size,
      uCubeMin: cube.min,
      uCubeMax: cube.max,
    };
  },
  glsl,
  bind: ({ asset }) => asset!,
});
