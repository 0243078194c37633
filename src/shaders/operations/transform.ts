import {
  chain,
  contains,
  determinant,
  invert,
  isEmpty,
  mapRect,
  roundOut,
  scaling,
  stretchOf,
  translation,
  type Matrix,
  type Rect,
} from '@/shared/geometry';
import { defineKernel } from '../core/kernel';
import { alphaFormOf, BLOCK, draw, drawnOnce, EMPTY, withBlockForm, type Picture } from '../core/picture';
import nearestGlsl from './nearest.glsl?raw';
import resampleGlsl from './resample.glsl?raw';
import shiftBlocksGlsl from './shift-blocks.glsl?raw';
import shiftGlsl from './shift.glsl?raw';
import shrinkGlsl from './shrink.glsl?raw';

export type Sampling = 'smooth' | 'nearest';

const SLACK = 1e-6;
/** Shrinking by more takes several passes, so that no one pixel takes long. */
const LARGEST_BLOCK = 4;
/** Below this scale one bilinear read skips enough of the source to shimmer. */
const SUPERSAMPLE_BELOW = 0.75;

const isWhole = (value: number) => Math.abs(value - Math.round(value)) < SLACK;
const isUpright = ([a, b, c, d]: Matrix) => (b === 0 && c === 0) || (a === 0 && d === 0);
const keepsPixelGrid = (matrix: Matrix) =>
  matrix.every(isWhole) && stretchOf(matrix).every((stretch) => Math.abs(stretch - 1) < SLACK);

export const asMat3 = ([a, b, c, d, e, f]: Matrix): number[] => [a, b, 0, c, d, 0, e, f, 1];

/** The mean of each block of pixels. Block sides are powers of two. */
export function shrink(source: Picture, across: number, down = across): Picture {
  if (across * down === 1 || isEmpty(source.rect)) return source;
  const block = { ACROSS: Math.min(across, LARGEST_BLOCK), DOWN: Math.min(down, LARGEST_BLOCK) };
  const { x, y, width, height } = source.rect;
  const smaller = draw(
    defineKernel('premultiplied', shrinkGlsl, block),
    roundOut(mapRect(scaling(1 / block.ACROSS, 1 / block.DOWN), source.rect)),
    { source, uFirst: [x, y], uLast: [x + width - 1, y + height - 1] },
    source.isOpaque,
  );
  const isDone = block.ACROSS === across && block.DOWN === down;
  return isDone ? smaller : shrink(drawnOnce(smaller), across / block.ACROSS, down / block.DOWN);
}

/** Whether the shape fills the rectangle of whole pixels around it. */
const fillsItsPixels = (matrix: Matrix, outline: Rect) =>
  isUpright(matrix) && Object.values(mapRect(matrix, outline)).every(isWhole);

function shift(source: Picture, x: number, y: number): Picture {
  if (x === 0 && y === 0) return source;
  const rect = mapRect(translation(x, y), source.rect);
  const drawWith = (glsl: string, constants?: Record<string, number>) =>
    draw(defineKernel(alphaFormOf(source), glsl, constants), rect, { source, uShift: [x, y] }, source.isOpaque);
  const lead = (by: number, side: number) => side * Math.ceil(by / side) - by;
  const inBlocks = drawWith(shiftBlocksGlsl, { LEAD_X: lead(x, BLOCK.width), LEAD_Y: lead(y, BLOCK.height) });
  return withBlockForm(drawWith(shiftGlsl), inBlocks);
}

function pickPixels(source: Picture, matrix: Matrix): Picture {
  const [a, , , d, x, y] = matrix.map(Math.round);
  if (keepsPixelGrid(matrix) && a === 1 && d === 1) return shift(source, x!, y!);
  return draw(
    defineKernel(alphaFormOf(source), nearestGlsl),
    roundOut(mapRect(matrix, source.rect)),
    { source, uToSource: asMat3(invert(matrix)) },
    source.isOpaque && fillsItsPixels(matrix, source.rect),
  );
}

function resample(source: Picture, matrix: Matrix, outline: Rect): Picture {
  const [stretchX, stretchY] = stretchOf(matrix);
  const area = Math.abs(determinant(matrix));
  return draw(
    defineKernel('premultiplied', resampleGlsl, { SUPERSAMPLES: Math.min(stretchX, stretchY) < SUPERSAMPLE_BELOW }),
    roundOut(mapRect(matrix, outline)),
    {
      source,
      uToSource: asMat3(invert(matrix)),
      uOutline: [outline.x, outline.y, outline.x + outline.width, outline.y + outline.height],
      uEdgeScale: [area / stretchY, area / stretchX],
    },
    source.isOpaque && fillsItsPixels(matrix, outline),
  );
}

/**
 * Moves a picture. What keeps to the pixel grid is exact and stays fused; the rest is filtered, with smooth edges.
 * `outline` is the picture's true extent, where that ends inside its last pixels.
 */
export function transform(
  source: Picture,
  matrix: Matrix,
  sampling: Sampling = 'smooth',
  outline = source.rect,
): Picture {
  if (isEmpty(source.rect) || !(Math.abs(determinant(matrix)) > SLACK ** 2)) return EMPTY;
  if (sampling === 'nearest') return pickPixels(source, matrix);

  const blockFor = (stretch: number) => 2 ** Math.max(0, Math.floor(SLACK - Math.log2(stretch)));
  const [across, down] = stretchOf(matrix).map(blockFor) as [number, number];
  const smaller = shrink(source, across, down);
  const rest = chain(scaling(across, down), matrix);
  const smallerOutline = mapRect(scaling(1 / across, 1 / down), outline);
  return keepsPixelGrid(rest) && contains(smallerOutline, smaller.rect)
    ? pickPixels(smaller, rest)
    : resample(smaller, rest, smallerOutline);
}
