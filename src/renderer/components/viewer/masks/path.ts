// A mask's path is a flat list: for each point its place, then its two handles as offsets from it.
import { chunk, minBy, range, round } from 'es-toolkit';
import { PATH_STRIDE } from '@/shaders/effects/mask/shape';
import type { Point } from '@/shared/geometry';
import { add, distance, mix, subtract } from '../points';

export type Path = readonly number[];

export interface Anchor {
  readonly at: Point;
  readonly before: Point;
  readonly after: Point;
}

const PLACES_TRIED = 32;

export const anchorsOf = (path: Path): Anchor[] =>
  chunk(path, PATH_STRIDE).map((numbers) => {
    const [at, before, after] = chunk(numbers, 2) as unknown as [Point, Point, Point];
    return { at, before, after };
  });

export const pathOf = (anchors: readonly Anchor[]): Path =>
  anchors.flatMap(({ at, before, after }) => [...at, ...before, ...after].map((value) => round(value, 2)));

/** A point whose handles lie in one line. With no reach it is a corner. */
export const smoothAnchor = (at: Point, reach: Point = [0, 0]): Anchor => ({
  at,
  before: subtract([0, 0], reach),
  after: reach,
});

/** The four control points of the curve that leaves an anchor. */
function segmentOf(anchors: readonly Anchor[], index: number): Point[] {
  const [from, to] = [anchors[index]!, anchors[(index + 1) % anchors.length]!];
  return [from.at, add(from.at, from.after), add(to.at, to.before), to.at];
}

/** One round of de Casteljau's construction. */
const narrowed = (points: readonly Point[], amount: number) =>
  points.slice(1).map((point, index) => mix(points[index]!, point, amount));

export function svgPath(anchors: readonly Anchor[], toStage: (point: Point) => Point, isClosed = true): string {
  if (anchors.length === 0) return '';
  const curves = range(anchors.length - (isClosed ? 0 : 1)).map(
    (index) => `C${segmentOf(anchors, index).slice(1).map(toStage).join(' ')}`,
  );
  return `M${toStage(anchors[0]!.at)} ${curves.join(' ')}`;
}

export interface PlaceOnPath {
  readonly segment: number;
  readonly amount: number;
}

export function nearestPlace(anchors: readonly Anchor[], point: Point): PlaceOnPath {
  const places = anchors.flatMap((_, segment) =>
    range(1, PLACES_TRIED).map((step) => ({ segment, amount: step / PLACES_TRIED })),
  );
  return minBy(places, ({ segment, amount }) => {
    const [at] = narrowed(narrowed(narrowed(segmentOf(anchors, segment), amount), amount), amount);
    return distance(at!, point);
  })!;
}

/** Adds an anchor without changing the shape. */
export function splitPath(path: Path, { segment, amount }: PlaceOnPath): Path {
  const anchors = anchorsOf(path);
  if (segment >= anchors.length) return path;
  const next = (segment + 1) % anchors.length;
  const outer = narrowed(segmentOf(anchors, segment), amount);
  const inner = narrowed(outer, amount);
  const at = narrowed(inner, amount)[0]!;
  const isStraight = [...anchors[segment]!.after, ...anchors[next]!.before].every((value) => value === 0);
  if (isStraight) return pathOf(anchors.toSpliced(segment + 1, 0, smoothAnchor(at)));
  anchors[segment] = { ...anchors[segment]!, after: subtract(outer[0]!, anchors[segment]!.at) };
  anchors[next] = { ...anchors[next]!, before: subtract(outer[2]!, anchors[next]!.at) };
  return pathOf(
    anchors.toSpliced(segment + 1, 0, { at, before: subtract(inner[0]!, at), after: subtract(inner[1]!, at) }),
  );
}

export const withoutAnchor = (path: Path, index: number): Path => pathOf(anchorsOf(path).toSpliced(index, 1));
