import { chain, rectBetween, rotation, scaling, translation, type Matrix, type Rect, type Size } from './geometry';
import { CROP_PARAMS, TRANSFORM_PARAMS } from './layer-params';
import { valuesAt } from './params';
import type { Layer } from './project';

/** From the layer's pixels to its parent's canvas, both measured from the top left. */
export function layerMatrix(layer: Layer, layerTime: number, content: Size, canvas: Size): Matrix {
  const transform = valuesAt(TRANSFORM_PARAMS, layer.transform, layerTime);
  return chain(
    translation(-content.width / 2, -content.height / 2),
    scaling(...transform.scale),
    rotation(transform.rotation),
    translation(canvas.width / 2 + transform.position[0], canvas.height / 2 + transform.position[1]),
  );
}

/** What the crop leaves of the source, in the layer's pixels. */
export function croppedRect(layer: Layer, layerTime: number, content: Size): Rect {
  const { left, top, right, bottom } = valuesAt(CROP_PARAMS, layer.crop, layerTime);
  return rectBetween(left, top, content.width - right, content.height - bottom);
}
