import { range } from 'es-toolkit';

/** A picture that waited this long for its decoders, and for longer than two frames last, is late. */
const LATE_MS = 150;
/** A seek is late too, and a decoder that has read ahead is briefly on time, so a run of pictures is judged. */
const PICTURES_JUDGED = 10;
const MOST_LATE = 2;
/** Footage is light again after a second of frames that each took less than this share of their time. */
const EASY_SHARE = 0.7;
/** Real time stops this many frames before the cache ends, since a frame that is skipped would leave a gap in it. */
const CACHE_MARGIN = 4;

interface Cost {
  readonly decodingMs: number;
  readonly totalMs: number;
}

export interface PlayedFrame {
  readonly frame: number;
  /** Undefined for a frame that came from the cache. */
  readonly cost?: Cost;
}

/**
 * Decides whether playback follows the clock or the pictures. Skipping a frame does not spare decoding it, so decoders
 * that fall behind the clock only fall further. Then every frame is shown as it comes, which also fills the cache.
 */
export class Lag {
  private isHeavy = false;
  private isSlowed = false;
  private wereLate: boolean[] = [];
  private easyCount = 0;

  constructor(private readonly fps: number) {}

  /** True when the next frame should wait for its picture, and not for the clock. */
  slowsAfter({ frame, cost }: PlayedFrame, isCached: (frame: number) => boolean): boolean {
    if (cost) this.weigh(cost);
    // Starting the sound again is worth it only for a second or more.
    const needed = CACHE_MARGIN + (this.isSlowed ? Math.ceil(this.fps) : 0);
    this.isSlowed = this.isHeavy && !range(frame + 1, frame + 1 + needed).every(isCached);
    return this.isSlowed;
  }

  private weigh({ decodingMs, totalMs }: Cost): void {
    const frameMs = 1000 / this.fps;
    this.wereLate = [...this.wereLate, decodingMs > Math.max(LATE_MS, 2 * frameMs)].slice(-PICTURES_JUDGED);
    this.easyCount = totalMs < frameMs * EASY_SHARE ? this.easyCount + 1 : 0;
    if (this.wereLate.filter(Boolean).length > MOST_LATE) this.isHeavy = true;
    else if (this.easyCount >= this.fps) this.isHeavy = false;
  }
}
