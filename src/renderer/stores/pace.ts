const RESOLUTIONS = [1, 0.75, 0.5, 0.35, 0.25];
/** Judged over a few frames, so that one seek or one compiled shader does not count. */
const FRAMES_JUDGED = 5;

/** Chooses the resolution at which frames can be drawn in the time allowed for each. */
export class Pace {
  private level = 0;
  private recent: number[] = [];

  get resolution(): number {
    return RESOLUTIONS[this.level]!;
  }

  record(tookMs: number, allowedMs: number): void {
    this.recent.push(tookMs);
    if (this.recent.length < FRAMES_JUDGED) return;
    const typical = this.recent.sort((a, b) => a - b)[FRAMES_JUDGED >> 1]!;
    const sharper = RESOLUTIONS[this.level - 1];
    this.recent = [];
    if (typical > allowedMs) this.level = Math.min(RESOLUTIONS.length - 1, this.level + 1);
    else if (sharper && typical * (sharper / this.resolution) ** 2 < allowedMs) this.level--;
  }
}
