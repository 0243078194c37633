import { sourceRecordOf } from '@/shaders/registry';
import { contains, invert, mapPoint, type Point } from '@/shared/geometry';
import { childrenOf, visibleLayers } from '@/shared/layer-tree';
import type { Layer } from '@/shared/project';
import { applySolo } from '@/shared/solo';
import { isAdjustment, isGroup } from '@/shared/sources';
import { useDocument } from '../../stores/document/document';
import { useGeometry } from '../../stores/document/geometry';
import { useMedia } from '../../stores/document/media';
import { useRendering } from '../../stores/viewer/rendering';
import { useViewport } from '../../stores/viewer/viewport';

/** A click passes through pixels that are clearer than this. */
const LEAST_ALPHA = 24;

/** Topmost first. */
const clickable = (layers: readonly Layer[]): Layer[] =>
  visibleLayers(layers)
    .reverse()
    .filter((layer) => !layer.locked && !isAdjustment(layer))
    .flatMap((layer) => (isGroup(layer) ? clickable(childrenOf(layer)) : layer));

/** The topmost layer that has a solid pixel at a point of the canvas. Text is hit anywhere in its box. */
export function layerUnder(point: Point): Promise<Layer | undefined> {
  const geometry = useGeometry();
  const candidates = clickable(applySolo(useDocument().shown, useMedia().infoOf).layers);
  return useRendering().withScene({ scale: Math.min(1, useViewport().zoom) }, async (scene, gpu) => {
    for (const layer of candidates) {
      const planned = scene.layers.get(layer.id);
      if (!planned) continue;
      const [x, y] = mapPoint(invert(planned.matrix), point);
      if (!contains(geometry.boxOf(layer), { x, y, width: 0, height: 0 })) continue;
      if (sourceRecordOf(layer).isHitInBox || planned.output.isOpaque) return layer;
      const pixel = { x: Math.floor(x * planned.density), y: Math.floor(y * planned.density), width: 1, height: 1 };
      if ((await gpu.readPixels(planned.output, pixel))[3]! >= LEAST_ALPHA) return layer;
    }
    return undefined;
  });
}
