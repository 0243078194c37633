// Edits about the middle of what shows of a layer, which a crop or a group's contents move off its source's centre.
import { round } from 'es-toolkit';
import { isTrack } from '../animation';
import {
  chain,
  invert,
  mapPoint,
  mapVector,
  rotation,
  scaling,
  translation,
  type Matrix,
  type Point,
} from '../geometry';
import { poseAt, poseMatrix } from '../layer-geometry';
import { findLayer } from '../layer-tree';
import type { Id } from '../project';
import { inTurn, type Edit } from './edit';
import { changeEveryValue } from './keys';

const changeEvery = (layerId: Id, name: 'position' | 'scale' | 'anchor', change: (value: Point) => Point) =>
  changeEveryValue({ layerId, part: 'transform', name }, change);

/** Moves the picture under its anchor, on every frame, by some of its own pixels. */
export const slideSource = (id: Id, [byX, byY]: Point): Edit =>
  changeEvery(id, 'anchor', ([x, y]) => [x - byX, y - byY]);

/** Moves the anchor and keeps the picture. Once scale or rotation has keys that cannot be done, and it stays. */
export const moveAnchor =
  (id: Id, to: Point): Edit =>
  (project) => {
    const layer = findLayer(project, id);
    if (!layer || (['anchor', 'scale', 'rotation'] as const).some((name) => isTrack<unknown>(layer.transform[name]))) {
      return project;
    }
    const pose = poseAt(layer, 0);
    const [byX, byY] = mapVector(poseMatrix(pose), [to[0] - pose.anchor[0], to[1] - pose.anchor[1]]);
    return inTurn([changeEvery(id, 'anchor', () => to), changeEvery(id, 'position', ([x, y]) => [x + byX, y + byY])])(
      project,
    );
  };

/** Twice the angle at which the canvas's upright lies in a space, which is how far a mirror there turns a layer. */
function mirrorTurn(toCanvas: Matrix): number {
  const [x, y] = mapVector(invert(toCanvas), [0, 1]);
  return round((Math.atan(-x / y) * 360) / Math.PI, 9) || 0;
}

/**
 * Mirrors a layer as it is seen, on every frame. `about` stays where it is at `time`, and is measured as the anchor
 * is. `toCanvas` is from the space of the layer's position.
 */
export const flipLayer =
  (id: Id, axis: 0 | 1, { about, time, toCanvas }: { about: Point; time: number; toCanvas: Matrix }): Edit =>
  (project) => {
    const pose = poseAt(findLayer(project, id)!, time);
    const turn = mirrorTurn(toCanvas);
    const flipped = (scale: Point) => scale.with(axis, -scale[axis]) as unknown as Point;
    // A layer that grows from nothing has no shape yet.
    const scale: Point = pose.scale[0] * pose.scale[1] === 0 ? [1, 1] : pose.scale;
    const carried = chain(
      translation(-about[0], -about[1]),
      scaling(...scale),
      rotation(2 * pose.rotation - turn),
      invert(scaling(...flipped(scale))),
      translation(...about),
    );
    return inTurn([
      changeEvery(id, 'scale', flipped),
      changeEvery(id, 'anchor', (anchor) => mapPoint(carried, anchor)),
      changeEveryValue<number>({ layerId: id, part: 'transform', name: 'rotation' }, (degrees) => turn - degrees),
    ])(project);
  };
