// A mask's outline, and its pixels.
import { chunk } from 'es-toolkit';
import {
  boundsOf,
  chain,
  grow,
  intersect,
  isEmpty,
  mapPoint,
  mapRect,
  mapVector,
  rotation,
  roundOut,
  translation,
  type Matrix,
  type Point,
  type Rect,
} from '@/shared/geometry';
import { EMPTY, type Picture } from '../../core/picture';
import { uploadOnDemand } from '../../core/table';
import { transform } from '../../operations/transform';

/** A point and its two handles, which are measured from it. */
export const PATH_STRIDE = 6;
type Anchor = [x: number, y: number, inX: number, inY: number, outX: number, outY: number];

export interface Shape {
  readonly shape: 'rectangle' | 'ellipse' | 'path';
  readonly center: Point;
  readonly size: Point;
  readonly rotation: number;
  readonly path: readonly number[];
  readonly expand: number;
}

export const isDrawn = ({ shape, size, path }: Shape): boolean =>
  shape === 'path' ? path.length >= 2 * PATH_STRIDE : size[0] !== 0 && size[1] !== 0;

export const mapPath = (path: readonly number[], matrix: Matrix): number[] =>
  (chunk(path, PATH_STRIDE) as Anchor[]).flatMap(([x, y, inX, inY, outX, outY]) => [
    ...mapPoint(matrix, [x, y]),
    ...mapVector(matrix, [inX, inY]),
    ...mapVector(matrix, [outX, outY]),
  ]);

const anchorsOf = ({ path }: Shape) => chunk(path, PATH_STRIDE) as Anchor[];
const boxMatrix = (shape: Shape) => chain(rotation(shape.rotation), translation(...shape.center));

function boxOf({ size }: Shape): Rect {
  const [width, height] = [Math.abs(size[0]), Math.abs(size[1])];
  return { x: -width / 2, y: -height / 2, width, height };
}

function boundsOfShape(shape: Shape): Rect {
  if (shape.shape !== 'path') return mapRect(boxMatrix(shape), boxOf(shape));
  return boundsOf(
    anchorsOf(shape).flatMap(([x, y, inX, inY, outX, outY]): Point[] => [
      [x, y],
      [x + inX, y + inY],
      [x + outX, y + outY],
    ]),
  );
}

function trace(context: OffscreenCanvasRenderingContext2D, shape: Shape): void {
  if (shape.shape === 'path') {
    const anchors = anchorsOf(shape);
    context.moveTo(anchors[0]![0], anchors[0]![1]);
    for (const [index, [x, y, , , outX, outY]] of anchors.entries()) {
      const [toX, toY, inX, inY] = anchors[(index + 1) % anchors.length]!;
      context.bezierCurveTo(x + outX, y + outY, toX + inX, toY + inY, toX, toY);
    }
  } else {
    const { x, y, width, height } = boxOf(shape);
    context.transform(...boxMatrix(shape));
    if (shape.shape === 'rectangle') context.rect(x, y, width, height);
    else context.ellipse(0, 0, width / 2, height / 2, 0, 0, 2 * Math.PI);
  }
  context.closePath();
}

/** Only its alpha has meaning. Nothing outside `limit` is drawn. */
export function shapePicture(shape: Shape, toPicture: Matrix, limit: Rect): Picture {
  const reach = mapRect(toPicture, grow(boundsOfShape(shape), Math.max(shape.expand, 0)));
  const rect = intersect(roundOut(reach), limit);
  if (isEmpty(rect)) return EMPTY;
  const picture = uploadOnDemand(`mask ${JSON.stringify([shape, toPicture, rect])}`, rect, () => {
    const context = new OffscreenCanvas(rect.width, rect.height).getContext('2d', { willReadFrequently: true })!;
    context.setTransform(...chain(toPicture, translation(-rect.x, -rect.y)));
    trace(context, shape);
    context.fill();
    if (shape.expand !== 0) {
      context.globalCompositeOperation = shape.expand > 0 ? 'source-over' : 'destination-out';
      context.lineWidth = 2 * Math.abs(shape.expand);
      context.lineJoin = 'round';
      context.stroke();
    }
    return context.canvas;
  });
  return transform(picture, translation(rect.x, rect.y));
}
