import { maxBy } from 'es-toolkit';

export interface CachedFrame {
  readonly bytes: number;
  release(): void;
}

/** Drawn frames by number. When it is full, the one furthest from the newest goes. */
export class FrameCache<Frame extends CachedFrame> {
  private readonly frames = new Map<number, Frame>();
  private bytes = 0;

  constructor(private readonly budget: number) {}

  get(number: number): Frame | undefined {
    return this.frames.get(number);
  }

  set(number: number, frame: Frame): void {
    this.remove(number);
    this.frames.set(number, frame);
    this.bytes += frame.bytes;
    while (this.bytes > this.budget && this.frames.size > 1) {
      this.remove(maxBy([...this.frames.keys()], (other) => Math.abs(other - number))!);
    }
  }

  clear(): void {
    for (const number of this.frames.keys()) this.remove(number);
  }

  /** The unbroken runs of frames, each as its first and the one after its last. */
  runs(): [number, number][] {
    const runs: [number, number][] = [];
    for (const number of [...this.frames.keys()].sort((a, b) => a - b)) {
      if (runs.at(-1)?.[1] === number) runs.at(-1)![1]++;
      else runs.push([number, number + 1]);
    }
    return runs;
  }

  private remove(number: number): void {
    const frame = this.frames.get(number);
    if (!frame) return;
    frame.release();
    this.bytes -= frame.bytes;
    this.frames.delete(number);
  }
}
