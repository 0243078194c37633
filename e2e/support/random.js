import { createHash } from 'node:crypto';

/** Numbers from 0 to 1 that repeat for a seed, from Marsaglia's xorshift. */
export function createRandom(seed) {
  let state = createHash('sha256').update(String(seed)).digest().readInt32LE() || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
