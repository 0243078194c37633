// The last steps between a picture and a file.
import { rectOf, type Rect, type Size } from '@/shared/geometry';
import { defineKernel } from '../core/kernel';
import { alphaFormOf, draw, type Picture } from '../core/picture';
import { fill } from '../operations/basic';
import { blend } from '../operations/blend';
import matteGlsl from './matte.glsl?raw';
import repeatEdgeGlsl from './repeat-edge.glsl?raw';

export const alphaAsGrey = (source: Picture, rect: Rect): Picture =>
  draw(defineKernel('premultiplied', matteGlsl), rect, { source }, true);

export const overBlack = (source: Picture, rect: Rect): Picture => blend(fill([0, 0, 0, 1], rect), source);

export const evenSize = ({ width, height }: Size): Size => ({
  width: width + (width % 2),
  height: height + (height % 2),
});

/** 4:2:0 needs even sides, so an odd one repeats its edge. */
export function padToEven(source: Picture, { width, height }: Size): Picture {
  if (width % 2 === 0 && height % 2 === 0) return source;
  const kernel = defineKernel(alphaFormOf(source), repeatEdgeGlsl);
  return draw(kernel, rectOf(evenSize({ width, height })), { source, uLast: [width - 1, height - 1] });
}
