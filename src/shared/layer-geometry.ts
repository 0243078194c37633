import { isTrack } from './animation';
import {
  chain,
  intersect,
  isEmpty,
  mapRect,
  rectBetween,
  rectOf,
  rotation,
  scaling,
  translation,
  unite,
  type Matrix,
  type Rect,
  type Size,
} from './geometry';
import { CROP_PARAMS, TRANSFORM_PARAMS } from './layer-params';
import { childrenOf, visibleLayers } from './layer-tree';
import { valuesAt, type Values } from './params';
import type { Layer } from './project';
import { isAdjustment } from './sources';

/** A transform at one instant. */
export type Pose = Values<typeof TRANSFORM_PARAMS>;

export const poseAt = ({ transform }: Pick<Layer, 'transform'>, layerTime: number): Pose =>
  valuesAt(TRANSFORM_PARAMS, transform, layerTime);

/** From a layer's pixels to its group's, both measured from the centre. */
export const poseMatrix = (pose: Pose): Matrix =>
  chain(
    translation(-pose.anchor[0], -pose.anchor[1]),
    scaling(...pose.scale),
    rotation(pose.rotation),
    translation(...pose.position),
  );

/** A map between two centres, as one between top left corners. */
export const betweenCorners = (matrix: Matrix, from: Size, to: Size): Matrix =>
  chain(translation(-from.width / 2, -from.height / 2), matrix, translation(to.width / 2, to.height / 2));

export const isCropped = ({ crop }: Layer): boolean => Object.values(crop).some((side) => isTrack(side) || side > 0);

/** What the crop leaves of the source, in the layer's pixels. */
export function croppedRect(layer: Layer, layerTime: number, content: Size): Rect {
  const { left, top, right, bottom } = valuesAt(CROP_PARAMS, layer.crop, layerTime);
  return rectBetween(left, top, content.width - right, content.height - bottom);
}

/** The size of a layer's source, at a time of its own. A group's and an adjustment's is the canvas's. */
export type SizeOf = (layer: Layer, layerTime: number) => Size;

/** What shows of a layer, in its own pixels: its cropped source, or the box around a group's members. */
export function layerBox(layer: Layer, layerTime: number, sizeOf: SizeOf): Rect {
  const size = sizeOf(layer, layerTime);
  const cropped = croppedRect(layer, layerTime, size);
  const contents = visibleLayers(childrenOf(layer))
    .filter((member) => !isAdjustment(member))
    .map((member) => {
      const time = layerTime * layer.speed - member.start;
      const matrix = betweenCorners(poseMatrix(poseAt(member, time)), sizeOf(member, time), size);
      return mapRect(matrix, layerBox(member, time, sizeOf));
    })
    .reduce(unite, rectOf({ width: 0, height: 0 }));
  const box = isCropped(layer) ? intersect(contents, cropped) : contents;
  return isEmpty(box) ? cropped : box;
}
