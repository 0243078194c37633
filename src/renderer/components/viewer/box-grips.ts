import { mapPoint, mapVector, type Matrix, type Point, type Rect } from '@/shared/geometry';
import { distance, mix } from './points';

/** Where each grip lies on a box, from -1 to 1 along either axis. */
const SIDES: Record<string, Point> = {
  'top-left': [-1, -1],
  top: [0, -1],
  'top-right': [1, -1],
  right: [1, 0],
  'bottom-right': [1, 1],
  bottom: [0, 1],
  'bottom-left': [-1, 1],
  left: [-1, 0],
};
const CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];
const TURN_GRIP_DISTANCE = 18;

export const pointOnBox = ({ x, y, width, height }: Rect, [across, down]: Point): Point => [
  x + (width * (across + 1)) / 2,
  y + (height * (down + 1)) / 2,
];

export const angleBetween = (from: Point, to: Point): number =>
  (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

/** The eight grips of a box on the stage, each with the cursor for the way that it points there. */
export function gripsOf(box: Rect, toStage: Matrix) {
  return Object.entries(SIDES).map(([name, side]) => {
    const angle = angleBetween([0, 0], mapVector(toStage, side));
    return {
      name,
      side,
      at: mapPoint(toStage, pointOnBox(box, side)),
      cursor: CURSORS[(Math.round(angle / 45) + 8) % 4],
    };
  });
}

/** The ends of the stalk that carries the grip for turning a box. */
export function stalkOf(box: Rect, toStage: Matrix): [Point, Point] {
  const [centre, top] = [mapPoint(toStage, pointOnBox(box, [0, 0])), mapPoint(toStage, pointOnBox(box, [0, -1]))];
  const reach = TURN_GRIP_DISTANCE / (distance(centre, top) || 1);
  return [top, mix(centre, top, 1 + reach)];
}

/** Follows the pointer around a centre, through any number of turns. Shift keeps to steps of 15°. */
export function turning(centre: Point, from: Point, degrees: number): (to: Point, isStepped: boolean) => number {
  let lastAngle = angleBetween(centre, from);
  return (to, isStepped) => {
    const angle = angleBetween(centre, to);
    degrees += ((angle - lastAngle + 540) % 360) - 180;
    lastAngle = angle;
    return isStepped ? Math.round(degrees / 15) * 15 : Math.round(degrees * 10) / 10;
  };
}
