import type { Size } from '@/shared/geometry';
import type { Orientation } from './types';

export const displayedSize = ({ width, height }: Size, orientation?: Orientation): Size =>
  orientation && orientation.rotation % 180 !== 0 ? { width: height, height: width } : { width, height };

/** By the value of the EXIF or TIFF tag, from 1 to 8. */
export const EXIF_ORIENTATIONS: readonly (Orientation | undefined)[] = [
  undefined,
  undefined,
  { rotation: 0, mirrored: true },
  { rotation: 180, mirrored: false },
  { rotation: 180, mirrored: true },
  { rotation: 90, mirrored: true },
  { rotation: 90, mirrored: false },
  { rotation: 270, mirrored: true },
  { rotation: 270, mirrored: false },
];

/** From the turning part of a track's matrix, which takes (x, y) to (ax + cy, bx + dy). */
export function orientationOfMatrix(a: number, b: number, c: number, d: number): Orientation {
  const mirrored = a * d - b * c < 0;
  const quarters = Math.round(Math.atan2(b, mirrored ? -a : a) / (Math.PI / 2));
  return { rotation: (((quarters + 4) % 4) * 90) as Orientation['rotation'], mirrored };
}
