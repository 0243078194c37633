import { range, sum } from 'es-toolkit';
import { contains, grow, isEmpty, mapRect, rectBetween, roundOut, scaling, type Rect } from '@/shared/geometry';
import { defineKernel } from '../core/kernel';
import { draw, type Picture } from '../core/picture';
import { copy, extended } from './basic';
import enlargeGlsl from './enlarge.glsl?raw';
import gaussianGlsl from './gaussian.glsl?raw';
import { shrink } from './transform';

/** A wider blur is done on a smaller picture, which keeps its cost flat. */
const LARGEST_SIGMA = 4;
const LEAST_SIGMA = 0.1;
const SIGMAS_REACHED = 3;
const MOST_TAPS = (LARGEST_SIGMA * SIGMAS_REACHED) / 2;

/** A radius is twice the standard deviation, as in CSS shadows. */
export const sigmaOf = (radius: number): number => radius / 2;

/** How far a blur of this radius draws from. */
export const reachOf = (radius: number): number => sigmaOf(radius) * SIGMAS_REACHED;

/** A picture that was shrunk by `factor`, back at full size over `rect`. */
export const enlarge = (source: Picture, factor: number, rect: Rect): Picture =>
  draw(defineKernel('premultiplied', enlargeGlsl), rect, { source, uStep: 1 / factor }, source.isOpaque);

function blurAlong(source: Picture, sigma: number, uDirection: [number, number], rect: Rect): Picture {
  const taps = Math.ceil((sigma * SIGMAS_REACHED) / 2);
  const bell = range(2 * MOST_TAPS + 1).map((at) => (at <= 2 * taps ? Math.exp(-0.5 * (at / sigma) ** 2) : 0));
  const total = 2 * sum(bell) - 1;
  const uTaps = range(MOST_TAPS).flatMap((tap) => {
    const [near, far] = [bell[2 * tap + 1]!, bell[2 * tap + 2]!];
    return [2 * tap + 1 + (far && far / (near + far)), (near + far) / total];
  });
  const bindings = { source, uDirection, uTaps, uCentreWeight: 1 / total };
  return draw(defineKernel('premultiplied', gaussianGlsl, { TAPS: taps }), rect, bindings, source.isOpaque);
}

/** With `edges: 'fade'` the picture grows to hold its blur. With 'hold' it keeps its size and repeats its edge. */
export function blur(source: Picture, sigma: number, edges: 'fade' | 'hold'): Picture {
  if (sigma < LEAST_SIGMA || isEmpty(source.rect)) return source;
  const factor = 2 ** Math.max(0, Math.ceil(Math.log2(sigma / LARGEST_SIGMA)));
  const toSmall = (rect: Rect) => roundOut(mapRect(scaling(1 / factor), rect));
  const rect = edges === 'hold' ? source.rect : roundOut(grow(source.rect, sigma * SIGMAS_REACHED));
  // A clear border is what the texture's edge then repeats.
  const bordered = edges === 'hold' ? source : copy(source, mapRect(scaling(factor), grow(toSmall(source.rect), 1)));
  // Shrinking adds a variance of 1/12 of a small pixel, and enlarging 1/6.
  const rest = factor === 1 ? sigma : Math.sqrt((sigma / factor) ** 2 - 1 / 4);
  const across = blurAlong(shrink(bordered, factor), rest, [1, 0], toSmall(rect));
  const small = blurAlong(across, rest, [0, 1], toSmall(rect));
  return factor === 1 ? small : enlarge(small, factor, rect);
}

/** Fades at the picture's edges, but for those at or past the frame's: what the frame cuts off is taken to go on. */
export function blurInFrame(source: Picture, sigma: number, frame: Rect): Picture {
  // An edge may miss the frame's by rounding.
  const inner = grow(frame, -0.5);
  if (contains(source.rect, inner)) return blur(source, sigma, 'hold');
  if (sigma < LEAST_SIGMA || isEmpty(source.rect)) return source;
  const { x, y, width, height } = source.rect;
  const past = (isAtEdge: boolean) => (isAtEdge ? Math.ceil(sigma * SIGMAS_REACHED) : 0);
  const rect = rectBetween(
    x - past(x <= inner.x),
    y - past(y <= inner.y),
    x + width + past(x + width >= inner.x + inner.width),
    y + height + past(y + height >= inner.y + inner.height),
  );
  return blur(extended(source, rect), sigma, 'fade');
}
