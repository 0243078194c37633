// The last steps between a picture and a file.
import { rectOf, type Rect, type Size } from '@/shared/geometry';
import { defineKernel } from '../core/kernel';
import { draw, type Picture } from '../core/picture';
import { copy, extended, fill } from '../operations/basic';
import { blend } from '../operations/blend';
import matteGlsl from './matte.glsl?raw';

export const alphaAsGrey = (source: Picture, rect: Rect): Picture =>
  draw(defineKernel('premultiplied', matteGlsl), rect, { source }, true);

export const overBlack = (source: Picture, rect: Rect): Picture => blend(fill([0, 0, 0, 1], rect), source);

export const roundedUp = ({ width, height }: Size, step: number): Size => ({
  width: Math.ceil(width / step) * step,
  height: Math.ceil(height / step) * step,
});

/** Fills a larger size by repeating the right and bottom edges. */
export const padded = (source: Picture, size: Size, larger: Size): Picture =>
  size.width === larger.width && size.height === larger.height
    ? source
    : extended(copy(source, rectOf(size)), rectOf(larger));
