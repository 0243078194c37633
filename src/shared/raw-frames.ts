// Frames as plain samples, plane after plane with no padding.
import { sumBy } from 'es-toolkit';
import type { Size } from './geometry';

export interface RawLayout {
  /** With none, the frame is one plane of RGBA. */
  readonly chroma?: '420' | '422' | '444';
  readonly bitDepth: number;
  readonly hasAlpha: boolean;
}

export interface RawFormat extends RawLayout {
  /** FFmpeg's name for it. */
  readonly name: string;
}

/** In samples. */
export function planeSizes({ width, height }: Size, { chroma, hasAlpha }: RawLayout): Size[] {
  if (!chroma) return [{ width: 4 * width, height }];
  const colour = {
    width: chroma === '444' ? width : Math.ceil(width / 2),
    height: chroma === '420' ? Math.ceil(height / 2) : height,
  };
  return [{ width, height }, colour, colour, ...(hasAlpha ? [{ width, height }] : [])];
}

export const rawFrameBytes = (size: Size, layout: RawLayout): number =>
  sumBy(planeSizes(size, layout), ({ width, height }) => width * height) * Math.ceil(layout.bitDepth / 8);

/** Of an interlaced frame: its even rows, or its odd ones. */
export type Field = 'top' | 'bottom';
