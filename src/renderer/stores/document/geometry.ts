import { defineStore } from 'pinia';
import type { SourceContext } from '@/shaders/core/source';
import { sourceRecordOf } from '@/shaders/registry';
import { centreOf, IDENTITY, type Matrix, type Point, type Rect, type Size } from '@/shared/geometry';
import { betweenCorners, layerBox, poseAt, type Pose } from '@/shared/layer-geometry';
import { valuesAt } from '@/shared/params';
import { findPlacement } from '@/shared/placing';
import type { Id, Layer } from '@/shared/project';
import { paramsOf } from '@/shared/sources';
import { useDocument } from './document';
import { useMedia } from './media';
import { usePlayback } from '../timeline/playback';

const NO_SIZE = { width: 0, height: 0 };

/** Where layers lie at the playhead. */
export const useGeometry = defineStore('geometry', () => {
  const doc = useDocument();
  const media = useMedia();
  const playback = usePlayback();

  const sourceContextOf = (layer: Layer, time = playback.timeIn(layer.id)): SourceContext => ({
    params: valuesAt(sourceRecordOf(layer).params, paramsOf(layer.source), time),
    canvas: { width: doc.project.width, height: doc.project.height },
    file: media.infoOf(layer),
  });

  function sizeOf(layer: Layer, time?: number): Size {
    const context = sourceContextOf(layer, time);
    return sourceRecordOf(layer).size?.(context) ?? context.canvas;
  }

  const poseOf = (layer: Layer): Pose => poseAt(layer, playback.timeIn(layer.id));

  /** What shows of the layer, in its own pixels. */
  const boxOf = (layer: Layer): Rect => layerBox(layer, playback.timeIn(layer.id), sizeOf);

  /** A point of the layer's pixels, measured as its anchor is. */
  function fromCentre(layer: Layer, [x, y]: Point): Point {
    const { width, height } = sizeOf(layer);
    return [x - width / 2, y - height / 2];
  }

  /** What the layer is to turn and scale about. */
  const pivotOf = (layer: Layer): Point => fromCentre(layer, centreOf(boxOf(layer)));

  /** From a layer's position, which is measured from the centre of its group, to the canvas. */
  function positionSpace(id: Id): Matrix {
    const toCanvas = findPlacement(doc.project, id, playback.moment)?.group?.toCanvas ?? IDENTITY;
    return betweenCorners(toCanvas, NO_SIZE, doc.project);
  }

  return { sourceContextOf, sizeOf, poseOf, boxOf, fromCentre, pivotOf, positionSpace };
});
