import type { ExportProgress } from '@/shared/export';

/** Opening media and compiling shaders make the first moments no guide to the rest. */
const SETTLING_MS = 1000;

/** Gives a function that adds the time left to each fraction done. */
export function createEstimator(): (fraction: number) => ExportProgress {
  let first: { fraction: number; atMs: number } | undefined;
  return (fraction) => {
    const now = performance.now();
    if (fraction > 0) first ??= { fraction, atMs: now };
    if (!first || now - first.atMs < SETTLING_MS || fraction <= first.fraction) {
      return { fraction, secondsLeft: undefined };
    }
    return { fraction, secondsLeft: ((now - first.atMs) / 1000 / (fraction - first.fraction)) * (1 - fraction) };
  };
}
