// Pictures that take the place of a source's own.
import { rectOf, type Size } from '@/shared/geometry';
import { defineKernel } from '../core/kernel';
import { draw, type Picture } from '../core/picture';
import draftGlsl from './draft.glsl?raw';
import { AS_FOUND, framePicture } from './picture';
import placeholderGlsl from './placeholder.glsl?raw';
import type { Draft, Frame } from './types';

const STRIPES = 24;

/** For a file that cannot be read. */
export const placeholder = (size: Size): Picture =>
  draw(defineKernel('straight', placeholderGlsl), rectOf(size), { uStripeWidth: size.width / STRIPES }, true);

const storedWidth = ({ pixels }: Frame) => (pixels.kind === 'yuv' ? pixels.planes[0] : pixels).width;

export function draftPicture({ color, alpha }: Draft, size: Size): Picture {
  const stretched = (frame: Frame) => framePicture(frame, AS_FOUND, size, size.width / storedWidth(frame));
  if (!alpha) return stretched(color);
  return draw(defineKernel('premultiplied', draftGlsl), rectOf(size), {
    color: stretched(color),
    grey: stretched(alpha),
  });
}
