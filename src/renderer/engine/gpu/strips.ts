// A picture longer than the GPU's largest texture is cut into strips, which lie side by side in one texture.
import { intersect, rectOf, type Point, type Rect, type Size } from '@/shared/geometry';

export interface Strip {
  /** In the picture, from its top left. */
  readonly part: Rect;
  /** In the texture. */
  readonly at: Point;
}

export function tilesOf(rect: Rect, side: number): Rect[] {
  const tiles = [];
  for (let y = 0; y < rect.height; y += side) {
    for (let x = 0; x < rect.width; x += side) {
      tiles.push(intersect(rect, { x: rect.x + x, y: rect.y + y, width: side, height: side }));
    }
  }
  return tiles;
}

export const stripsOf = (size: Size, length: number): Strip[] =>
  tilesOf(rectOf(size), length).map((part) => ({
    part,
    at: [(part.y / length) * size.width, (part.x / length) * size.height],
  }));

export function foldedSize({ width, height }: Size, length: number): Size {
  const folded = {
    width: Math.min(width, length) * Math.ceil(height / length),
    height: Math.min(height, length) * Math.ceil(width / length),
  };
  if (Math.max(folded.width, folded.height) <= length) return folded;
  throw new Error(`A picture of ${width} × ${height} pixels is more than this graphics driver can hold.`);
}
