import { clamp } from 'es-toolkit';
import type { Hole } from '@/shared/survey';

/** Sound that is further behind than this many seconds has ended. */
const LONGEST_LAG = 1;

/** Turns a walk through a container into the spans that its damage spoils. */
export class HoleFinder {
  readonly holes: Hole[] = [];
  private origin: number | undefined;
  private latest = 0;
  private isInHole = false;

  /** A frame of the picture, or of the sound where there is no picture. */
  pass(timestamp: number, isKey: boolean): void {
    this.latest = Math.max(0, timestamp - (this.origin ??= timestamp));
    if (!this.isInHole || !isKey) return;
    this.isInHole = false;
    const { from } = this.holes.pop()!;
    this.holes.push({ from, to: Math.max(from, this.latest) });
  }

  /** `soundReached` is a timestamp, for containers that store sound behind its picture. */
  meetDamage(soundReached = Infinity): void {
    const from = clamp(soundReached - (this.origin ?? 0), Math.max(0, this.latest - LONGEST_LAG), this.latest);
    if (!this.isInHole) this.holes.push({ from, to: Infinity });
    this.isInHole = true;
  }
}
