import { FILE } from '@/shared/sources';
import { EMPTY } from '../../core/picture';
import { defineSource, sizeAt } from '../../core/source';
import { framePicture, hasHalfSizeChroma } from '../../frames/picture';

export const file = defineSource({
  ...FILE,
  size: ({ file, canvas }) => (file ? { width: file.picture?.width ?? 0, height: file.picture?.height ?? 0 } : canvas),
  isVector: ({ file }) => file?.picture?.isVector ?? false,
  ask: ({ file, time }) => (file?.picture ? [time] : []),
  draw({ params, size, density: asked, isShrunk }, [frame]) {
    if (!frame) return { picture: EMPTY, density: 1 };
    const density = isShrunk && hasHalfSizeChroma(frame) ? Math.min(asked, 0.5) : asked;
    return { picture: framePicture(frame, params, sizeAt(size, density), density), density };
  },
  controls: ({ file }) => [
    ...(file?.picture?.color ? (['matrix', 'range'] as const) : []),
    ...(file?.picture?.hasAlpha ? (['alpha'] as const) : []),
  ],
});
