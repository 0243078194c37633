import type { Size } from '@/shared/geometry';
import { shapeOf, Surface, type Format } from './surface';

/** Even what this frame has used goes once this much is held, since it can be drawn again. */
const MOST_BYTES = 1.5 * 2 ** 30;
/** A texture is idle when this many frames have begun since it was used. */
const IDLE_FRAMES = 2;

/** After this many frames it is unlikely to be wanted again, whatever the budget. */
const FORGOTTEN_FRAMES = 300;

/** Up to this share of the budget is for the steps of frames, before finished frames give way to them. */
const WORKING_SHARE = 1 / 3;

export interface Entry {
  readonly surface: Surface;
  lastFrame: number;
  /** While anyone holds it, it stays as it is. */
  holders: number;
  /** A finished frame, which is worth more than the steps towards one. */
  isKept: boolean;
}

/** The textures of drawn pictures, by key, with the least recently used first. */
export class TextureStore {
  private readonly entries = new Map<number, Entry>();
  private frame = 0;
  private bytes = 0;
  private keptBytes = 0;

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
    this.evict(MOST_BYTES - surface.bytes, this.unused(0));
    this.entries.set(key, { surface, lastFrame: this.frame, holders: 0, isKept: false });
    this.bytes += surface.bytes;
    return this.hold(key)!;
  }

  has(key: number): boolean {
    return this.entries.has(key);
  }

  keep(entry: Entry): void {
    entry.isKept = true;
    this.keptBytes += entry.surface.bytes;
  }

  discard(key: number): void {
    this.take(key)?.destroy();
  }

  beginFrame(): void {
    const workingBudget = Math.max(this.budget * WORKING_SHARE, this.budget - this.keptBytes);
    this.evict(this.keptBytes + workingBudget, this.idleSteps(IDLE_FRAMES));
    this.evict(
      this.budget,
      this.unused(IDLE_FRAMES).filter(([, { isKept }]) => isKept),
    );
    this.evict(0, this.idleSteps(FORGOTTEN_FRAMES));
    this.frame++;
  }

  clear(): void {
    for (const key of this.entries.keys()) this.discard(key);
  }

  private take(key: number): Surface | undefined {
    const entry = this.entries.get(key);
    if (!entry) return undefined;
    this.entries.delete(key);
    this.bytes -= entry.surface.bytes;
    if (entry.isKept) this.keptBytes -= entry.surface.bytes;
    return entry.surface;
  }

  private *unused(frames: number): Generator<[number, Entry]> {
    for (const [key, entry] of this.entries) {
      if (this.frame - entry.lastFrame < frames) return;
      if (entry.holders === 0) yield [key, entry];
    }
  }

  private idleSteps(frames: number) {
    return this.unused(frames).filter(([, { isKept }]) => !isKept);
  }

  private recycle(shape: string): Surface | undefined {
    if (this.bytes - this.keptBytes < (this.budget * WORKING_SHARE) / 2) return undefined;
    const found = this.idleSteps(IDLE_FRAMES).find(([, { surface }]) => surface.shape === shape);
    return found && this.take(found[0]);
  }

  private evict(downTo: number, candidates: Iterable<[number, Entry]>): void {
    if (this.bytes <= downTo) return;
    for (const [key] of candidates) {
      this.discard(key);
      if (this.bytes <= downTo) return;
    }
  }
}
