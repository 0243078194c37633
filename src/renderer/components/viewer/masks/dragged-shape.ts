// A box or an ellipse that was dragged on the screen, as a mask on a layer that may be turned or stretched.
import { round } from 'es-toolkit';
import { mapPath, type Shape } from '@/shaders/effects/mask/shape';
import {
  centreOf,
  cornersOf,
  mapPoint,
  mapRect,
  mapVector,
  rounded,
  type Matrix,
  type Point,
  type Rect,
} from '@/shared/geometry';
import { angleBetween, pointOnBox } from '../box-grips';
import { pathOf, smoothAnchor, type Anchor } from './path';

/** The length of the handles with which four curves come closest to a circle, for a radius of 1. */
const CIRCLE_HANDLE = 0.5523;
const SLACK = 1e-6;
const CLOCKWISE_SIDES: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function outlineOf(shape: Shape['shape'], box: Rect): Anchor[] {
  if (shape === 'rectangle') return cornersOf(box).map((corner) => smoothAnchor(corner));
  const [across, down] = [(CIRCLE_HANDLE * box.width) / 2, (CIRCLE_HANDLE * box.height) / 2];
  return CLOCKWISE_SIDES.map(([x, y]) => smoothAnchor(pointOnBox(box, [x, y]), [-y * across, x * down]));
}

export function draggedShape(shape: Shape['shape'], box: Rect, toLayer: Matrix): Partial<Shape> {
  const [along, across] = [mapVector(toLayer, [box.width, 0]), mapVector(toLayer, [0, box.height])];
  const [width, height] = [Math.hypot(...along), Math.hypot(...across)];
  const isSlanted = Math.abs(along[0] * across[0] + along[1] * across[1]) > SLACK * width * height;
  if (isSlanted) return { shape: 'path', path: mapPath(pathOf(outlineOf(shape, box)), toLayer) };
  const rotation = round(angleBetween([0, 0], along), 4);
  if (rotation % 90 !== 0) return { shape, center: mapPoint(toLayer, centreOf(box)), size: [width, height], rotation };
  const upright = rounded(mapRect(toLayer, box));
  return {
    shape,
    center: centreOf(upright),
    size: [Math.max(1, upright.width), Math.max(1, upright.height)],
    rotation: 0,
  };
}
