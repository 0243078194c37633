import {
  chain,
  contains,
  determinant,
  grow,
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
import minifyGlsl from './minify.glsl?raw';
import nearestGlsl from './nearest.glsl?raw';
import resampleGlsl from './resample.glsl?raw';
import shiftBlocksGlsl from './shift-blocks.glsl?raw';
import shiftGlsl from './shift.glsl?raw';
import shrinkGlsl from './shrink.glsl?raw';

/** `quick` averages blocks where `smooth` filters. It is for drafts, since fine stripes may show moiré. */
export type Sampling = 'smooth' | 'quick' | 'nearest';

const SLACK = 1e-6;
/** Shrinking by more takes several passes, so that no one pixel takes long. */
const LARGEST_BLOCK = 4;
/** Below this scale one bilinear read skips enough of the source to shimmer. */
const FILTER_BELOW = 0.75;
/** The filter is this many new pixels wide. */
const FILTER_WIDTH = 4;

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
    defineKernel('premultiplied', resampleGlsl),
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

/** A smaller copy of a picture, and the way from the picture to it. */
type Reduced = readonly [Picture, Matrix];

/** Averages blocks, and leaves at least `left` times of shrinking to do. */
function averageBlocks(source: Picture, matrix: Matrix, left: number): Reduced {
  const blockFor = (stretch: number) => 2 ** Math.max(0, Math.floor(SLACK - Math.log2(stretch * left)));
  const [across, down] = stretchOf(matrix).map(blockFor) as [number, number];
  return [shrink(source, across, down), scaling(1 / across, 1 / down)];
}

/** Shrinks one axis as `matrix` does. The new pixels line up with those that it leads to, where they can. */
function filterAxis([source, toSource]: Reduced, matrix: Matrix, axis: 0 | 1): Reduced {
  const rest = chain(invert(toSource), matrix);
  const stretch = stretchOf(rest)[axis];
  if (stretch >= FILTER_BELOW) return [source, toSource];
  const offset = (rest[4] * rest[2 * axis]! + rest[5] * rest[2 * axis + 1]!) / stretch;
  const phase = isWhole(offset) ? 0 : offset - Math.floor(offset);
  const step =
    axis === 0 ? chain(scaling(stretch, 1), translation(phase, 0)) : chain(scaling(1, stretch), translation(0, phase));
  const kernel = defineKernel('premultiplied', minifyGlsl, { TAPS: FILTER_WIDTH * Math.ceil(1 / stretch - SLACK) });
  const bindings = { source, uAxis: [1 - axis, axis], uStep: 1 / stretch, uStart: -phase / stretch };
  return [
    drawnOnce(draw(kernel, roundOut(mapRect(step, source.rect)), bindings, source.isOpaque)),
    chain(toSource, step),
  ];
}

const reduce = (source: Picture, matrix: Matrix, sampling: Sampling): Reduced =>
  sampling === 'quick'
    ? averageBlocks(source, matrix, 1)
    : filterAxis(filterAxis(averageBlocks(source, matrix, 2), matrix, 1), matrix, 0);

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

  const [smaller, toSmaller] = reduce(source, matrix, sampling);
  const rest = chain(invert(toSmaller), matrix);
  const smallerOutline = mapRect(toSmaller, outline);
  return keepsPixelGrid(rest) && contains(grow(smallerOutline, SLACK), smaller.rect)
    ? pickPixels(smaller, rest)
    : resample(smaller, rest, smallerOutline);
}
