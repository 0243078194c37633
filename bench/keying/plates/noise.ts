import { lerp, type Random } from './layer.ts';

const LATTICE = 64;

const ease = (share: number) => share * share * (3 - 2 * share);

/** Fractal value noise from 0 to 1, whose largest features are one unit across. */
export function createNoise(random: Random, octaves: number) {
  const lattice = Float32Array.from({ length: LATTICE ** 2 }, random);
  const corner = (column: number, row: number) => lattice[(row & (LATTICE - 1)) * LATTICE + (column & (LATTICE - 1))]!;
  return (x: number, y: number) => {
    let sum = 0;
    for (let frequency = 1; frequency < 1 << octaves; frequency *= 2) {
      const [u, v] = [(x + 0.37) * frequency, (y + 0.61) * frequency];
      const [column, row] = [Math.floor(u), Math.floor(v)];
      const along = (line: number) => lerp(corner(column, line), corner(column + 1, line), ease(u - column));
      sum += lerp(along(row), along(row + 1), ease(v - row)) / frequency;
    }
    return sum / (2 - 2 / (1 << octaves));
  };
}
