import type { Size } from '@/shared/geometry';
import { shapeOf, Surface, type Format } from './surface';

/** Even what this frame has used goes once this much is held, since it can be drawn again. */
const MOST_BYTES = 1.5 * 2 ** 30;
/** A texture is idle when this many frames have begun since it was used. */
const IDLE_FRAMES = 2;

/** After this many frames it is unlikely to be wanted again, whatever the budget. */
const FORGOTTEN_FRAMES = 300;

export interface Entry {
  readonly surface: Surface;
  lastFrame: number;
  /** While anyone holds it, it stays as it is. */
  holders: number;
}

/** The textures of drawn pictures, by key, with the least recently used first. */
export class TextureStore {
  private readonly entries = new Map<number, Entry>();
  private frame = 0;
  private bytes = 0;

  /** `budget` is the bytes up to which idle textures are kept in case they are wanted again. */
  constructor(
    private readonly budget: number,
    readonly longestSide: number,
  ) {}

  /** The caller must lower `holders` when done. */
  hold(key: number): Entry | undefined {
    const entry = this.entries.get(key);
    if (!entry) return undefined;
    this.entries.delete(key);
    this.entries.set(key, entry);
    entry.lastFrame = this.frame;
    entry.holders++;
    return entry;
  }

  /** A held texture with any contents. In playback and export, each frame takes over the textures of an earlier one. */
  allocate(key: number, size: Size, format: Format): Entry {
    const surface = this.recycle(shapeOf(size, format)) ?? new Surface(size, format, this.longestSide);
    this.evict(MOST_BYTES - surface.bytes, 0);
    this.entries.set(key, { surface, lastFrame: this.frame, holders: 0 });
    this.bytes += surface.bytes;
    return this.hold(key)!;
  }

  discard(key: number): void {
    this.take(key)?.destroy();
  }

  beginFrame(): void {
    this.evict(this.budget, IDLE_FRAMES);
    this.evict(0, FORGOTTEN_FRAMES);
    this.frame++;
  }

  clear(): void {
    for (const key of this.entries.keys()) this.discard(key);
  }

  private take(key: number): Surface | undefined {
    const surface = this.entries.get(key)?.surface;
    this.entries.delete(key);
    this.bytes -= surface?.bytes ?? 0;
    return surface;
  }

  private *unused(frames: number): Generator<[number, Surface]> {
    for (const [key, { surface, lastFrame, holders }] of this.entries) {
      if (this.frame - lastFrame < frames) return;
      if (holders === 0) yield [key, surface];
    }
  }

  private recycle(shape: string): Surface | undefined {
    if (this.bytes < this.budget / 2) return undefined;
    const found = this.unused(IDLE_FRAMES).find(([, surface]) => surface.shape === shape);
    return found && this.take(found[0]);
  }

  private evict(downTo: number, unusedFor: number): void {
    for (const [key] of this.unused(unusedFor)) {
      if (this.bytes <= downTo) return;
      this.discard(key);
    }
  }
}
