import type { Picture } from '@/shaders/core/picture';
import { transform, type Sampling } from '@/shaders/operations/transform';
import { chain, isEmpty, scaleToFit, scaling, translation, type Rect, type Size } from '@/shared/geometry';

/** Picking at this many times the size and then averaging is smooth enough, and runs effects on few pixels. */
const OVERSAMPLING = 2;

/** A part of the picture, stretched to lie from (0, 0) to `size`. */
export const stretchedTo = (picture: Picture, part: Rect, size: Size, sampling: Sampling): Picture =>
  transform(
    picture,
    chain(translation(-part.x, -part.y), scaling(size.width / part.width, size.height / part.height)),
    sampling,
  );

export function fittedSize(content: Size, box: Size): Size {
  const scale = scaleToFit(content, box);
  const side = (length: number) => Math.max(1, Math.round(length * scale));
  return { width: side(content.width), height: side(content.height) };
}

/** The picture, or a part of it, fitted into a box from (0, 0). */
export function thumbnailOf(picture: Picture, box: Size, part = picture.rect): Picture {
  if (isEmpty(part)) return picture;
  const { width, height } = fittedSize(part, box);
  const picked = stretchedTo(picture, part, { width: width * OVERSAMPLING, height: height * OVERSAMPLING }, 'nearest');
  return transform(picked, scaling(1 / OVERSAMPLING), 'quick');
}
