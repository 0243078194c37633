// Small layers that lie apart go straight into the output, each fused with what is beneath it. That saves drawing them
// into a texture, and reading that texture at every pixel of the frame.
import { BLOCK, type Picture } from '@/shaders/core/picture';
import { blend } from '@/shaders/operations/blend';
import { intersect, isEmpty, mapRect, roundOut, scaling, subtract, type Rect } from '@/shared/geometry';

/** Each may need a shader of its own. */
const MOST_PATCHES = 6;

export interface Patch {
  /** Right within `rects`, and not elsewhere. */
  readonly picture: Picture;
  readonly rects: readonly Rect[];
}

const anyOverlap = (rects: readonly Rect[]) =>
  rects.some((rect, index) => rects.slice(0, index).some((earlier) => !isEmpty(intersect(rect, earlier))));

/** Pieces that cover `frame` once. `frame` and their `rects` count blocks, not pixels. */
export function patchesOf(picture: Picture, frame: Rect): Patch[] {
  const whole = [{ picture, rects: [frame] }];
  if (picture.kind !== 'kernel' || !picture.inLayers || picture.inLayers.small.length > MOST_PATCHES) return whole;
  const { beneath, small } = picture.inLayers;
  const toBlocks = scaling(1 / BLOCK.width, 1 / BLOCK.height);
  const holes = small.map(({ rect }) => intersect(roundOut(mapRect(toBlocks, rect)), frame));
  if (anyOverlap(holes)) return whole;
  return [
    { picture: beneath, rects: holes.reduce((left, hole) => left.flatMap((rect) => subtract(rect, hole)), [frame]) },
    ...small.map((layer, index) => ({ picture: blend(beneath, layer), rects: [holes[index]!] })),
  ].filter(({ rects }) => rects.some((rect) => !isEmpty(rect)));
}
