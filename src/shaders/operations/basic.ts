// The small operations that the engine and the effects build pictures from.
import type { Rgba } from '@/shared/color';
import { contains, intersect, unite, type Rect } from '@/shared/geometry';
import { defineKernel, type AlphaForm } from '../core/kernel';
import { alphaFormOf, covers, draw, EMPTY, type Picture } from '../core/picture';
import copyGlsl from './copy.glsl?raw';
import cutGlsl from './cut.glsl?raw';
import fadeGlsl from './fade.glsl?raw';
import fillGlsl from './fill.glsl?raw';
import mixGlsl from './mix.glsl?raw';
import repeatEdgeGlsl from './repeat-edge.glsl?raw';

export const fill = (color: Rgba, rect: Rect): Picture =>
  draw(defineKernel('straight', fillGlsl), rect, { uColor: color }, color[3] === 1);

export const solidMatte = (rect: Rect): Picture => fill([1, 1, 1, 1], rect);

/** The picture over exactly this rectangle, in this form. */
export const copy = (source: Picture, rect: Rect, alpha: AlphaForm = alphaFormOf(source)): Picture =>
  draw(defineKernel(alpha, copyGlsl), rect, { source }, covers(source, rect));

export const clip = (source: Picture, rect: Rect): Picture =>
  contains(rect, source.rect) ? source : copy(source, intersect(source.rect, rect));

/** Fills a larger rectangle by repeating the picture's edges. */
export function extended(source: Picture, rect: Rect): Picture {
  if (contains(source.rect, rect)) return source;
  const { x, y, width, height } = source.rect;
  const bindings = { source, uFirst: [x, y], uLast: [x + width - 1, y + height - 1] };
  return draw(defineKernel(alphaFormOf(source), repeatEdgeGlsl), rect, bindings, source.isOpaque);
}

export function fade(source: Picture, opacity: number): Picture {
  if (opacity >= 1) return source;
  return opacity > 0
    ? draw(defineKernel('premultiplied', fadeGlsl), source.rect, { source, uOpacity: opacity })
    : EMPTY;
}

export const cut = (source: Picture, matte: Picture): Picture =>
  draw(defineKernel('premultiplied', cutGlsl), intersect(source.rect, matte.rect), { source, matte });

/** Goes from one picture to another by an amount, and only inside a matte if there is one. */
export function mix(before: Picture, after: Picture, amount: number, matte?: Picture): Picture {
  const rect = unite(before.rect, after.rect);
  if (amount <= 0 || before === after) return before;
  if (amount >= 1 && (!matte || covers(matte, rect))) return after;
  const bindings = { before, after, matte: matte ?? solidMatte(rect), uAmount: amount };
  return draw(defineKernel('premultiplied', mixGlsl), rect, bindings, covers(before, rect) && covers(after, rect));
}
