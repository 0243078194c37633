const RESOLUTIONS = [1, 0.5, 0.25];
/** A draft may be this much smaller than it is shown before it counts as lowered. */
const SOFTEST = 0.8;
/** Judged over a few frames, so that one seek or one compiled shader does not count. */
const FRAMES_JUDGED = 5;
/** A lower resolution is kept only if it saves this share of the time. It cannot help where decoding is the cost. */
const LEAST_SAVING = 0.1;
/** After one that did not help, this many judgements pass before another is tried. */
const PATIENCE = 12;

/** Always a power of two, at which a full-frame layer needs no resampling and fuses with its effects. */
export const fullDraftScale = (shownScale: number): number => 2 ** Math.ceil(Math.log2(shownScale * SOFTEST));

/** Chooses the resolution at which frames can be drawn in the time allowed for each. */
export class Pace {
  private level = 0;
  private recent: number[] = [];
  private beforeLowering: number | undefined;
  private waits = 0;

  get resolution(): number {
    return RESOLUTIONS[this.level]!;
  }

  draftScale(shownScale: number): number {
    return fullDraftScale(shownScale) * this.resolution;
  }

  record(tookMs: number, allowedMs: number): void {
    this.recent.push(tookMs);
    if (this.recent.length < FRAMES_JUDGED) return;
    this.judge(this.recent.sort((a, b) => a - b)[FRAMES_JUDGED >> 1]!, allowedMs);
    this.recent = [];
  }

  private judge(typical: number, allowedMs: number): void {
    const [sharper, before] = [RESOLUTIONS[this.level - 1], this.beforeLowering];
    this.beforeLowering = undefined;
    if (typical <= allowedMs) {
      if (sharper && typical * (sharper / this.resolution) < allowedMs) this.level--;
    } else if (before !== undefined && typical > before * (1 - LEAST_SAVING)) {
      this.level--;
      this.waits = PATIENCE;
    } else if (--this.waits < 0 && this.level < RESOLUTIONS.length - 1) {
      this.level++;
      this.beforeLowering = typical;
    }
  }
}
