// The drags that move, scale and turn layers. Each gives the edit for a place of the pointer.
import { round } from 'es-toolkit';
import { inTurn, type Edit } from '@/shared/edits/edit';
import {
  chain,
  invert,
  mapPoint,
  mapRect,
  mapVector,
  rectOf,
  rotation,
  scaling,
  unite,
  type Point,
  type Rect,
} from '@/shared/geometry';
import { allLayers, findLayer } from '@/shared/layer-tree';
import type { Layer } from '@/shared/project';
import { useDocument } from '../../stores/document/document';
import { useGeometry } from '../../stores/document/geometry';
import { useLayers } from '../../stores/document/layers';
import { usePreview } from '../../stores/viewer/preview';
import { useViewer } from '../../stores/viewer/viewer';
import { useViewport } from '../../stores/viewer/viewport';
import { pointOnBox, turning } from './box-grips';
import { subtract } from './points';
import { snapMove, type Snapped } from './snapping';
import { canvasPoint, type LayerSpace } from './spaces';

const SNAP_PIXELS = 6;
const LEAST_SCALE = 0.001;

export type EditAt = (event: PointerEvent) => Edit;

function boundsOnCanvas(layer: Layer): Rect[] {
  const layout = usePreview().layouts.get(layer.id);
  return layout ? [mapRect(layout.matrix, useGeometry().boxOf(layer))] : [];
}

/** On the canvas. */
export const boxAround = (layers: readonly Layer[]): Rect =>
  layers.flatMap(boundsOnCanvas).reduce(unite, rectOf({ width: 0, height: 0 }));

/** How much a box grows as the grip on one side goes from `held` to `reached`, and the point of it that stays put. */
export function growthOf(box: Rect, side: Point, held: Point, reached: Point, isAboutCentre: boolean) {
  const fixed = pointOnBox(box, isAboutCentre ? [0, 0] : [-side[0], -side[1]]);
  const fromFixed = ([x, y]: Point): Point => [(x - fixed[0]) * Math.abs(side[0]), (y - fixed[1]) * Math.abs(side[1])];
  const [was, now] = [fromFixed(held), fromFixed(reached)];
  const along = (was[0] * now[0] + was[1] * now[1]) / (was[0] ** 2 + was[1] ** 2 || 1);
  return { fixed, factor: Math.max(LEAST_SCALE, along) };
}

/** Moves every selected layer. Shift keeps to one axis, and Ctrl turns snapping off. */
export function moving(press: PointerEvent, showGuides: (guides: Snapped['guides']) => void): EditAt {
  const [doc, geometry, layers, viewport] = [useDocument(), useGeometry(), useLayers(), useViewport()];
  const moved = layers.movable().map((layer) => ({
    layer,
    from: geometry.poseOf(layer).position,
    matrix: invert(geometry.positionSpace(layer.id)),
  }));
  const carried = new Set(allLayers(moved.map(({ layer }) => layer)));
  const box = boxAround(moved.map(({ layer }) => layer));
  const others = [...doc.layers.values()].filter((layer) => !carried.has(layer));
  const targets = [rectOf(doc.project), ...others.flatMap(boundsOnCanvas)];
  const start = canvasPoint(press);

  return (event) => {
    const [x, y] = canvasPoint(event).map((now, axis) => Math.round(now - start[axis]!)) as [number, number];
    const heldAxis = !event.shiftKey ? undefined : Math.abs(x) > Math.abs(y) ? 1 : 0;
    const snaps = useViewer().snaps && !event.ctrlKey && !event.metaKey;
    const { offset, guides } = snapMove(
      box,
      [x, y],
      snaps ? targets : [],
      (SNAP_PIXELS * viewport.pixelRatio) / viewport.zoom,
    );
    showGuides(guides.map((guide, axis) => (axis === heldAxis ? undefined : guide)));
    return inTurn(
      moved.map(({ layer, from, matrix }) => {
        const by = mapVector(matrix, [heldAxis === 0 ? 0 : offset[0], heldAxis === 1 ? 0 : offset[1]]);
        return layers.setTransform(layer, { position: [round(from[0] + by[0], 2), round(from[1] + by[1], 2)] });
      }),
    );
  };
}

/** A corner keeps the proportions, and a side does with Shift. The opposite grip stays put, or with Alt the centre. */
export function resizing(press: PointerEvent, layer: Layer, space: LayerSpace, side: Point): EditAt {
  const [geometry, layers] = [useGeometry(), useLayers()];
  const { position, scale, rotation: degrees, anchor } = geometry.poseOf(layer);
  const box = geometry.boxOf(layer);
  const held = space.pointOf(press);

  return (event) => {
    const { fixed, factor } = growthOf(box, side, held, space.pointOf(event), event.altKey);
    const [byX, byY] = side.map((each) => (each !== 0 || event.shiftKey ? factor : 1)) as [number, number];
    const [fromX, fromY] = subtract(geometry.fromCentre(layer, fixed), anchor);
    const drift: Point = [fromX * (1 - byX), fromY * (1 - byY)];
    const shift = mapPoint(chain(scaling(...scale), rotation(degrees)), drift);
    return layers.setTransform(layer, {
      scale: [round(scale[0] * byX, 5), round(scale[1] * byY, 5)],
      position: [round(position[0] + shift[0], 2), round(position[1] + shift[1], 2)],
    });
  };
}

export function rotating(press: PointerEvent, layer: Layer): EditAt {
  const [geometry, layers] = [useGeometry(), useLayers()];
  const centred = layers.setTransform(layer, { rotation: geometry.poseOf(layer).rotation })(useDocument().project);
  const { position, rotation: degrees } = geometry.poseOf(findLayer(centred, layer.id)!);
  const matrix = invert(geometry.positionSpace(layer.id));
  const pointOf = (event: PointerEvent) => mapPoint(matrix, canvasPoint(event));
  const turn = turning(position, pointOf(press), degrees);
  return (event) => layers.setTransform(layer, { rotation: turn(pointOf(event), event.shiftKey) });
}
