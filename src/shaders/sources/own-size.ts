// For a source that is as large as the canvas unless it is given a size.
import type { Size } from '@/shared/geometry';
import { pixels } from '@/shared/layer-params';
import type { Stored } from '@/shared/params';
import type { SourceContext } from '../core/source';

export const SIZE_PARAMS = {
  width: pixels('Width', 'With 0, as wide as the canvas.', 0, 4096),
  height: pixels('Height', 'With 0, as tall as the canvas.', 0, 4096),
};

export const OWN_SIZE = {
  size: ({ params: { width, height }, canvas }: SourceContext<typeof SIZE_PARAMS>): Size => ({
    width: Math.round(width) || canvas.width,
    height: Math.round(height) || canvas.height,
  }),
  followsCanvas: (source: Stored<typeof SIZE_PARAMS>, side: keyof Size): boolean => source[side] === 0,
};
