import { rectOf, type Size } from '@/shared/geometry';
import { defineKernel } from '../core/kernel';
import { draw, drawnOnce, type Picture } from '../core/picture';
import { copy } from '../operations/basic';
import { shrink } from '../operations/transform';
import bleedGlsl from './bleed.glsl?raw';
import packAlphaGlsl from './pack-alpha.glsl?raw';

/** Colour spreads about this many pixels past an edge. */
const BLEED = 8;

/**
 * For codecs that compress colour and alpha apart, and would smear the black of clear pixels into every edge.
 * `alpha` holds four pixels in each of its own.
 */
export function separateAlpha(picture: Picture, size: Size): { color: Picture; alpha: Picture } {
  const source = drawnOnce(copy(picture, rectOf(size), 'premultiplied'));
  const bleeding = { source, nearby: shrink(source, BLEED), uNearbyScale: 1 / BLEED };
  const packedSize = { width: Math.ceil(size.width / 4), height: size.height };
  return {
    color: draw(defineKernel('premultiplied', bleedGlsl), source.rect, bleeding, true),
    alpha: draw(defineKernel('straight', packAlphaGlsl), rectOf(packedSize), { source }),
  };
}
