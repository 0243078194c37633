// The viewer's three spaces: the stage's CSS pixels, the project's canvas, and a layer's own pixels.
import { computed } from 'vue';
import { chain, determinant, invert, mapPoint, mapVector, type Point } from '@/shared/geometry';
import type { Id } from '@/shared/project';
import { usePreview } from '../../stores/viewer/preview';
import { useViewport } from '../../stores/viewer/viewport';

export function stagePoint({ clientX, clientY }: MouseEvent): Point {
  const [left, top] = useViewport().corner;
  return [clientX - left, clientY - top];
}

export const canvasPoint = (event: MouseEvent): Point => mapPoint(invert(useViewport().toScreen), stagePoint(event));

/** Undefined while the layer is not in the picture, or is scaled to nothing. */
export function layerSpace(id: Id) {
  const layout = usePreview().layouts.get(id);
  if (!layout || determinant(layout.matrix) === 0) return undefined;
  const matrix = chain(layout.matrix, useViewport().toScreen);
  return {
    size: layout.size,
    /** From the layer's pixels to the stage. */
    matrix,
    toStage: (point: Point) => mapPoint(matrix, point),
    /** A step on the canvas, in the layer's pixels. */
    stepOf: (by: Point) => mapVector(invert(layout.matrix), by),
    pointOf: (event: MouseEvent) => mapPoint(invert(matrix), stagePoint(event)),
  };
}

export type LayerSpace = NonNullable<ReturnType<typeof layerSpace>>;

export const useLayerSpace = (id: Id) => computed(() => layerSpace(id));
