import { FILE } from '@/shared/sources';
import { rateValue } from '@/shared/time';
import { EMPTY } from '../../core/picture';
import { defineSource, sizeAt, type DrawingContext } from '../../core/source';
import { fieldAt } from '../../frames/fields';
import { framePicture, hasHalfSizeChroma } from '../../frames/picture';

/** Undefined for a file that is shown in whole frames. */
function shownField({ params: { fields }, file, time }: DrawingContext<typeof FILE.params>) {
  const first = fields === 'auto' ? file?.picture?.firstField : fields;
  if (!first || first === 'progressive' || !file?.picture?.fps || !file.duration) return undefined;
  return fieldAt(time, first, rateValue(file.picture.fps), file.duration);
}

export const file = defineSource({
  ...FILE,
  size: ({ file, canvas }) => (file ? { width: file.picture?.width ?? 0, height: file.picture?.height ?? 0 } : canvas),
  isVector: ({ file }) => file?.picture?.isVector ?? false,
  ask: (context) => shownField(context)?.times ?? (context.file?.picture ? [context.time] : []),
  draw(context, [frame, near, far]) {
    if (!frame) return { picture: EMPTY, density: 1 };
    const { params, size, density: asked, shownAt } = context;
    const density = shownAt <= 0.5 && hasHalfSizeChroma(frame) ? Math.min(asked, 0.5) : asked;
    const interlaced = near && far && { field: shownField(context)!.field, near, far };
    const reading = { ...params, interlaced, isSoft: asked === 1 && shownAt < 0.5 };
    return { picture: framePicture(frame, reading, sizeAt(size, density), density), density };
  },
  controls: ({ file }) => [
    ...(file?.picture?.color ? (['matrix', 'range'] as const) : []),
    ...(file?.picture?.fps ? (['fields'] as const) : []),
    ...(file?.picture?.hasAlpha ? (['alpha'] as const) : []),
  ],
});
