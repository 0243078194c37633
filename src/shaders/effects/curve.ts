import { chunk, clamp, sortBy, uniqBy } from 'es-toolkit';

/**
 * A smooth curve through points given as x, y, x, y and so on, which never overshoots them (Fritsch and Butland,
 * 1984). It holds its end values, or with `wraps` repeats after x = 1.
 */
export function createCurve(flatPoints: readonly number[], wraps = false): (x: number) => number {
  const given = chunk(flatPoints, 2) as [number, number][];
  const repeated = wraps ? [-1, 0, 1].flatMap((turn) => given.map(([x, y]) => [x + turn, y] as const)) : given;
  const points = uniqBy(sortBy([...repeated], [([x]) => x]), ([x]) => x);
  if (points.length < 2) return (x) => points[0]?.[1] ?? (wraps ? 0.5 : x);

  const widths = points.slice(1).map(([x], index) => x - points[index]![0]);
  const slopes = widths.map((width, index) => (points[index + 1]![1] - points[index]![1]) / width);
  const tangents = points.map((_, index) => {
    const [before, after] = [slopes[index - 1], slopes[index]];
    if (before === undefined || after === undefined) return (before ?? after)!;
    if (before * after <= 0) return 0;
    const [left, right] = [widths[index - 1]!, widths[index]!];
    return (3 * (left + right)) / ((left + 2 * right) / before + (2 * left + right) / after);
  });

  return (x) => {
    const index = clamp(
      points.findLastIndex(([start]) => start <= x),
      0,
      widths.length - 1,
    );
    const [[start, from], [, to], width] = [points[index]!, points[index + 1]!, widths[index]!];
    const t = clamp((x - start) / width, 0, 1);
    const bend = width * t * (1 - t) * ((1 - t) * tangents[index]! - t * tangents[index + 1]!);
    return from + (to - from) * t * t * (3 - 2 * t) + bend;
  };
}
