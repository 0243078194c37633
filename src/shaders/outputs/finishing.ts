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

export const roundedUp = ({ width, height }: Size, step: number): Size => ({
  width: Math.ceil(width / step) * step,
  height: Math.ceil(height / step) * step,
});

/** Fills a larger size by repeating the right and bottom edges. */
export function padded(source: Picture, { width, height }: Size, larger: Size): Picture {
  if (width === larger.width && height === larger.height) return source;
  const kernel = defineKernel(alphaFormOf(source), repeatEdgeGlsl);
  return draw(kernel, rectOf(larger), { source, uLast: [width - 1, height - 1] });
}
