// The (1+1)-CMA-ES of Igel, Suttorp and Hansen, 2006, without its evolution path.
import { range, sumBy } from 'es-toolkit';
import { saturate } from './plate.ts';

const TARGET_SUCCESS = 2 / 11;
const FIRST_STEP = 0.15;

/** Returns a function that takes the search further, on a loss that may change between calls. */
export function createSearch(start: number[], random: () => number) {
  const axes = range(start.length);
  const gaussian = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const learningRate = 4 / (axes.length ** 2 + 6);
  let [best, step, success] = [start, FIRST_STEP, TARGET_SUCCESS];
  let shape = axes.map((row) => axes.map((column) => Number(row === column)));

  return (loss: (settings: number[]) => number, tries: number) => {
    let error = loss(best.map(saturate));
    // An earlier call may have narrowed on the noise of its own loss.
    step = Math.max(step, FIRST_STEP / 5);
    for (let attempt = 0; attempt < tries; attempt++) {
      const draw = axes.map(gaussian);
      const move = shape.map((row) => sumBy(axes, (axis) => row[axis]! * draw[axis]!));
      const candidate = best.map((value, axis) => value + step * move[axis]!);
      // Settings may stray a little past their limits, where many optima lie.
      const isNear = candidate.every((value) => Math.abs(value - 0.5) < 0.6);
      const candidateError = isNear ? loss(candidate.map(saturate)) : Infinity;
      const isBetter = candidateError < error;
      success += (Number(isBetter) - success) / 12;
      step *= Math.exp((success - TARGET_SUCCESS) / ((1 - TARGET_SUCCESS) * (1 + axes.length / 2)));
      if (!isBetter) continue;
      [best, error] = [candidate, candidateError];
      const length = sumBy(draw, (value) => value ** 2);
      const stretch = (Math.sqrt(1 + (learningRate * length) / (1 - learningRate)) - 1) / length;
      shape = shape.map((row, y) =>
        row.map((value, x) => Math.sqrt(1 - learningRate) * (value + stretch * move[y]! * draw[x]!)),
      );
    }
    return { settings: best.map(saturate), error };
  };
}
