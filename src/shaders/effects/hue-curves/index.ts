import { numbers } from '@/shared/params';
import { defineEffect } from '../../core/effect';
import { table } from '../../core/table';
import { createCurve } from '../curve';
import glsl from './hue-curves.glsl?raw';

const DEGREES = 360;
const NEUTRAL = 0.5;

const curve = (label: string, meaning: string) =>
  numbers({
    label,
    help: `Pairs of a hue and a height, from 0 to 1. ${meaning}`,
    initial: [],
    stride: 2,
    maxLength: 64,
    section: 'hidden',
  });

export const hueCurves = defineEffect({
  type: 'hue-curves',
  label: 'Hue Curves',
  help: 'Changes hue, saturation and value by a different amount for each hue.',
  category: 'Colour',
  params: {
    hue: curve('Hue', 'A height of 0.5 keeps the hue, and 1 adds 180°.'),
    saturation: curve('Saturation', 'A height of 0.5 keeps saturation, and 1 doubles it.'),
    value: curve('Value', 'A height of 0.5 keeps the value, and 1 doubles it.'),
  },
  keepsAlpha: true,
  isNeutral: (params) =>
    Object.values(params).every((points) => points.every((each, at) => at % 2 === 0 || each === NEUTRAL)),
  glsl,
  bind({ params }) {
    const [hue, saturation, value] = [params.hue, params.saturation, params.value].map((points) =>
      createCurve(points, true),
    );
    function entry(degree: number) {
      const turn = degree / DEGREES;
      return [(hue!(turn) - NEUTRAL) * DEGREES, saturation!(turn) / NEUTRAL, value!(turn) / NEUTRAL];
    }
    return { shifts: table(`hue curves ${JSON.stringify(params)}`, DEGREES + 1, entry), uLastEntry: DEGREES };
  },
});
