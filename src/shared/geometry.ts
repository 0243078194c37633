export type Point = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** An affine map, in the order of CSS `matrix()`: x' = a·x + c·y + e, y' = b·x + d·y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
export const translation = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];
export const scaling = (x: number, y = x): Matrix => [x, 0, 0, y, 0, 0];

/** Clockwise on screen. Quarter turns are exact, so they keep pixels on the grid. */
export function rotation(degrees: number): Matrix {
  const radians = (degrees * Math.PI) / 180;
  const exact = (value: number) => (degrees % 90 === 0 ? Math.round(value) : value);
  const [cos, sin] = [exact(Math.cos(radians)), exact(Math.sin(radians))];
  return [cos, sin, -sin, cos, 0, 0];
}

/** The map that applies each step in turn, first to last. */
export const chain = (...steps: Matrix[]): Matrix =>
  steps.reduce((first, [a, b, c, d, e, f]) => [
    a * first[0] + c * first[1],
    b * first[0] + d * first[1],
    a * first[2] + c * first[3],
    b * first[2] + d * first[3],
    a * first[4] + c * first[5] + e,
    b * first[4] + d * first[5] + f,
  ]);

export const determinant = ([a, b, c, d]: Matrix): number => a * d - b * c;

export function invert(matrix: Matrix): Matrix {
  const [a, b, c, d, e, f] = matrix;
  const area = determinant(matrix);
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

export const mapPoint = ([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point => [a * x + c * y + e, b * x + d * y + f];

/** Maps a step between two points, which no translation changes. */
export const mapVector = ([a, b, c, d]: Matrix, vector: Point): Point => mapPoint([a, b, c, d, 0, 0], vector);

/** How much the map stretches each axis of its input. */
export const stretchOf = ([a, b, c, d]: Matrix): Point => [Math.hypot(a, b), Math.hypot(c, d)];

export const rectOf = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

export const rectBetween = (left: number, top: number, right: number, bottom: number): Rect => ({
  x: left,
  y: top,
  width: Math.max(0, right - left),
  height: Math.max(0, bottom - top),
});

export const centreOf = ({ x, y, width, height }: Rect): Point => [x + width / 2, y + height / 2];

export const isEmpty = ({ width, height }: Size): boolean => !(width > 0 && height > 0);

/** Clockwise from the top left. */
export const cornersOf = ({ x, y, width, height }: Rect): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

export function boundsOf(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return rectBetween(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
}

export const mapRect = (matrix: Matrix, rect: Rect): Rect =>
  boundsOf(cornersOf(rect).map((corner) => mapPoint(matrix, corner)));

export const intersect = (a: Rect, b: Rect): Rect =>
  rectBetween(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  );

export function unite(a: Rect, b: Rect): Rect {
  if (isEmpty(a) || isEmpty(b)) return isEmpty(a) ? b : a;
  return boundsOf([...cornersOf(a), ...cornersOf(b)]);
}

/** What is left of a rectangle around a hole, in up to four pieces. */
export function subtract(rect: Rect, hole: Rect): Rect[] {
  const { x, y, width, height } = intersect(rect, hole);
  if (isEmpty({ width, height })) return [rect];
  const [right, bottom] = [rect.x + rect.width, rect.y + rect.height];
  return [
    rectBetween(rect.x, rect.y, right, y),
    rectBetween(rect.x, y, x, y + height),
    rectBetween(x + width, y, right, y + height),
    rectBetween(rect.x, y + height, right, bottom),
  ].filter((piece) => !isEmpty(piece));
}

export const contains = (outer: Rect, inner: Rect): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

export const grow = ({ x, y, width, height }: Rect, byX: number, byY = byX): Rect =>
  rectBetween(x - byX, y - byY, x + width + byX, y + height + byY);

/** With each edge on the nearest whole pixel. */
export const rounded = ({ x, y, width, height }: Rect): Rect =>
  rectBetween(Math.round(x), Math.round(y), Math.round(x + width), Math.round(y + height));

const ROUNDING_SLACK = 1e-4;

/** The smallest rectangle of whole pixels that holds this one. */
export const roundOut = ({ x, y, width, height }: Rect): Rect =>
  rectBetween(
    Math.floor(x + ROUNDING_SLACK),
    Math.floor(y + ROUNDING_SLACK),
    Math.ceil(x + width - ROUNDING_SLACK),
    Math.ceil(y + height - ROUNDING_SLACK),
  );

/** The scale at which content just fits inside a frame. */
export const scaleToFit = (content: Size, frame: Size): number =>
  Math.min(frame.width / content.width, frame.height / content.height);

/** The scale at which content just covers a frame. */
export const scaleToCover = (content: Size, frame: Size): number =>
  Math.max(frame.width / content.width, frame.height / content.height);
