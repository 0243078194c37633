import { range } from 'es-toolkit';
import { defineKernel } from '../core/kernel';
import { draw, type Picture } from '../core/picture';
import { kernelOf } from '../core/pixel-effect';
import { mix } from '../operations/basic';
import latticeGlsl from './lattice.glsl?raw';
import type { LookStep } from './look';

/** The larger of the two sizes that graders usually exchange. It follows a hue turn's creases well. */
const SIZE = 65;
const DECIMALS = 5;

/** What a look makes of each entry of a LUT. */
export function gradedLattice(steps: readonly LookStep[]): Picture {
  const rect = { x: 0, y: 0, width: SIZE, height: SIZE * SIZE };
  return steps.reduce(
    (source, step) => mix(source, draw(kernelOf(step.record), rect, { ...step.bindings, source }), step.mix),
    draw(defineKernel('straight', latticeGlsl), rect, { uSize: SIZE }),
  );
}

/** From the RGBA of `gradedLattice`. */
export function cubeText(entries: Float32Array): string {
  const row = (index: number) =>
    range(3)
      .map((channel) => entries[4 * index + channel]!.toFixed(DECIMALS))
      .join(' ');
  return ['# Made by Keystack.', `LUT_3D_SIZE ${SIZE}`, ...range(SIZE ** 3).map(row), ''].join('\n');
}
