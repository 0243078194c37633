import type { Size } from '@/shared/geometry';
import { SIZE_PARAMS, SOURCE_PARAMS } from '@/shared/layer-params';
import { valuesAt } from '@/shared/params';
import type { Source } from '@/shared/project';
import { measureText } from './text';

/** In layer pixels. A file's is not known from its source alone, so it is given as the canvas's. */
export function sourceSize(source: Source, time: number, canvas: Size): Size {
  if (source.type === 'text') return measureText(valuesAt(SOURCE_PARAMS.text, source, time));
  const { width, height } =
    source.type === 'solid' || source.type === 'gradient' ? valuesAt(SIZE_PARAMS, source, time) : canvas;
  return { width: Math.round(width) || canvas.width, height: Math.round(height) || canvas.height };
}
