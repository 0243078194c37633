// Edits about the middle of what shows of a layer, which a crop or a group's contents move off its source's centre.
import { isTrack } from '../animation';
import { mapVector, type Point } from '../geometry';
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

/** Mirrors a layer on every frame, about a point that is measured as its anchor is. */
export const flipLayer = (id: Id, axis: 0 | 1, about: Point): Edit => {
  const mirrored = (point: Point, line: number) => point.with(axis, 2 * line - point[axis]) as unknown as Point;
  return inTurn([
    changeEvery(id, 'scale', (scale) => mirrored(scale, 0)),
    changeEvery(id, 'anchor', (anchor) => mirrored(anchor, about[axis])),
  ]);
};
