import { range } from 'es-toolkit';

/** A picture that waited this long for its decoders, and for longer than two frames last, is late. */
const LATE_MS = 150;
/** One seek is late too, so it takes a few in a row. */
const MOST_LATE = 3;
/** Footage is light again after a second of frames that each took less than this share of their time. */
const EASY_SHARE = 0.7;
/** Real time stops this many frames before the cache ends, since a frame that is skipped would leave a gap in it. */
const CACHE_MARGIN = 4;

export interface PlayedFrame {
  readonly frame: number;
  /** Undefined for a frame that came from the cache. */
  readonly cost?: { readonly decodingMs: number; readonly totalMs: number };
}

/**
 * Decides whether playback follows the clock or the pictures. Skipping a frame does not spare decoding it, so decoders
 * that fall behind the clock only fall further. Then every frame is shown as it comes, which also fills the cache.
 */
export class Lag {
  private isHeavy = false;
  private isSlowed = false;
  private lateCount = 0;
  private easyCount = 0;

  constructor(private readonly fps: number) {}

  /** True when the next frame should wait for its picture, and not for the clock. */
  slowsAfter({ frame, cost }: PlayedFrame, isCached: (frame: number) => boolean): boolean {
    const frameMs = 1000 / this.fps;
    const isLate = cost !== undefined && cost.decodingMs > Math.max(LATE_MS, 2 * frameMs);
    this.lateCount = isLate ? this.lateCount + 1 : 0;
    if (cost) this.easyCount = cost.totalMs < frameMs * EASY_SHARE ? this.easyCount + 1 : 0;

    if (this.lateCount >= MOST_LATE) this.isHeavy = true;
    if (this.easyCount >= this.fps) this.isHeavy = false;
    // Starting the sound again is worth it only for a second or more.
    const needed = CACHE_MARGIN + (this.isSlowed ? Math.ceil(this.fps) : 0);
    this.isSlowed = this.isHeavy && !range(frame + 1, frame + 1 + needed).every(isCached);
    return this.isSlowed;
  }
}
