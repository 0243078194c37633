import { GIFEncoder } from 'gifenc';
import type { Size } from '@/shared/geometry';
import { toIndexed, type IndexedPicture } from './palette';

const DISPOSAL = { keep: 1, clear: 2 };
/** Delays are in hundredths of a second, and browsers slow any shorter than this down to a tenth. */
const SHORTEST_DELAY = 2;
const OPAQUE = 0xff000000;

/** GIF alpha is all or nothing. */
const toPixels = (rgba: Uint8Array) =>
  new Uint32Array(rgba.slice().buffer).map((pixel) => (pixel >>> 24 < 128 ? 0 : pixel | OPAQUE));

/**
 * Streams a looping GIF. Each frame has its own palette, spent on the pixels that changed, so still areas never shimmer.
 * It runs one frame behind, because a frame says how it is removed and that depends on the next.
 */
export class GifEncoder {
  private readonly gif = GIFEncoder({ auto: false });
  private waiting:
    { readonly picture: IndexedPicture; readonly pixels: Uint32Array; readonly start: number } | undefined;
  private frames = 0;
  private hasWritten = false;

  constructor(
    private readonly size: Size,
    private readonly fps: number,
  ) {
    this.gif.writeHeader();
  }

  /** Takes straight RGBA, and gives the next bytes of the file. */
  add(rgba: Uint8Array): Uint8Array<ArrayBuffer> {
    const start = this.clock();
    this.frames++;
    if (this.waiting && start - this.waiting.start < SHORTEST_DELAY) return this.takeBytes();

    const [pixels, before] = [toPixels(rgba), this.waiting?.pixels];
    const drawsOver = before && !pixels.some((pixel, at) => pixel === 0 && before[at] !== 0);
    this.writeWaiting(start, drawsOver ? DISPOSAL.keep : DISPOSAL.clear);
    const changes = drawsOver ? pixels.map((pixel, at) => (pixel === before[at] ? 0 : pixel)) : pixels;
    this.waiting = { picture: toIndexed(changes, this.size.width), pixels, start };
    return this.takeBytes();
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.writeWaiting(this.clock(), DISPOSAL.clear);
    this.gif.finish();
    return this.takeBytes();
  }

  /** Rounding the time, and not each delay, keeps the length right. */
  private clock(): number {
    return Math.round((100 * this.frames) / this.fps);
  }

  private writeWaiting(end: number, dispose: number): void {
    if (!this.waiting) return;
    const { picture, start } = this.waiting;
    this.gif.writeFrame(picture.indices, this.size.width, this.size.height, {
      palette: picture.palette,
      first: !this.hasWritten,
      delay: 10 * Math.max(SHORTEST_DELAY, end - start),
      transparent: true,
      transparentIndex: 0,
      dispose,
    });
    this.hasWritten = true;
  }

  private takeBytes(): Uint8Array<ArrayBuffer> {
    const bytes = this.gif.bytes();
    this.gif.reset();
    return bytes;
  }
}
