import { clamp, isEqual } from 'es-toolkit';
import { numbers } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { table } from '../../core/table';
import { createCurve } from '../curve';
import glsl from './curves.glsl?raw';

/** A multiple of 255, so that every 8-bit level has an entry of its own. */
const LAST_ENTRY = 255 * 16;
const STRAIGHT = [0, 0, 1, 1];

const curve = (label: string, what: string) =>
  numbers({
    label,
    help: `Input and output pairs for ${what}, from 0 to 1.`,
    initial: STRAIGHT,
    stride: 2,
    maxLength: 64,
    section: 'hidden',
  });

export const curves = defineEffect({
  type: 'curves',
  label: 'Curves',
  help: 'Reshapes tones, all together and then for each channel.',
  category: 'Colour',
  params: {
    master: curve('Master', 'all channels'),
    red: curve('Red', 'red'),
    green: curve('Green', 'green'),
    blue: curve('Blue', 'blue'),
  },
  keepsAlpha: true,
  isNeutral: (params) => Object.values(params).every((points) => isEqual(points, STRAIGHT)),
  glsl,
  bind({ params }) {
    const master = createCurve(params.master);
    const channels = [params.red, params.green, params.blue].map((points) => createCurve(points));
    const entry = (index: number) => channels.map((channel) => clamp(channel(master(index / LAST_ENTRY)), 0, 1));
    return { curves: table(`curves ${JSON.stringify(params)}`, LAST_ENTRY + 1, entry), uLastEntry: LAST_ENTRY };
  },
});
