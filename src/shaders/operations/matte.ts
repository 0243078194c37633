// Reshaping a picture's alpha.
import { defineKernel } from '../core/kernel';
import { draw, EMPTY, type Picture } from '../core/picture';
import { blur, sigmaOf } from './blur';
import spreadGlsl from './spread.glsl?raw';
import withAlphaGlsl from './with-alpha.glsl?raw';

/** Up to this radius a square is as round as pixels get. */
const ROUND_FROM = 1.5;
/** Straight and diagonal lines of these lengths add up to a regular octagon of radius 1. */
const OCTAGON = { straight: Math.SQRT2 - 1, diagonal: 1 - Math.SQRT1_2 };

/** A matte grown by some pixels, or shrunk by a negative number. */
export function spread(matte: Picture, pixels: number): Picture {
  if (pixels === 0) return matte;
  const radius = Math.abs(pixels);
  const along = (source: Picture, uDirection: number[], uSteps: number) =>
    draw(defineKernel('premultiplied', spreadGlsl), matte.rect, {
      source,
      uDirection,
      uSteps,
      uSign: Math.sign(pixels),
    });
  const square = (side: number) => along(along(matte, [1, 0], side), [0, 1], side);
  if (radius < ROUND_FROM) return square(radius);
  const diagonal = radius * OCTAGON.diagonal;
  return along(along(square(radius * OCTAGON.straight), [1, 1], diagonal), [1, -1], diagonal);
}

/** In picture pixels. */
export interface Refinement {
  readonly despeckle: number;
  readonly fillHoles: number;
  /** Negative shrinks. */
  readonly grow: number;
  readonly feather: number;
}

export function refineAlpha(source: Picture, { despeckle, fillHoles, grow, feather }: Refinement): Picture {
  const despeckled = spread(spread(source, -despeckle), despeckle);
  const filled = spread(spread(despeckled, fillHoles), -fillHoles);
  const matte = blur(spread(filled, grow), sigmaOf(feather), 'hold');
  if (matte === source) return source;
  const reach = fillHoles + Math.max(grow, 0) + feather;
  const surroundings = reach > 0 ? blur(source, reach, 'hold') : EMPTY;
  return draw(defineKernel('premultiplied', withAlphaGlsl), source.rect, { source, matte, surroundings });
}
