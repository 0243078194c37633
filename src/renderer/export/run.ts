// What every writer is given: the frames of one task, and where to put them.
import type { Picture } from '@/shaders/core/picture';
import { alphaAsGrey } from '@/shaders/outputs/finishing';
import { UsageError } from '@/shared/errors';
import type { ExportSettings } from '@/shared/export';
import { rectOf, type Size } from '@/shared/geometry';
import type { OutputName } from '@/shared/ipc/job';
import { checkPictureSize } from '@/shared/limits';
import type { Project } from '@/shared/project';
import { frameCount, momentOfFrame, rateValue, type Moment, type Rate } from '@/shared/time';
import type { Engine } from '../engine/engine';
import { scaledSize } from '../engine/plan/compose';
import { openOutput, type Output } from './output';

/** While one frame is encoded, this many more are being drawn and read back. */
const FRAMES_AHEAD = 2;

export interface FrameHandlers<Pixels> {
  /** Must draw the picture before it first waits. */
  read(picture: Picture): Promise<Pixels>;
  /** Called in order, one at a time. */
  write(pixels: Pixels, index: number): Promise<void> | void;
}

export class ExportRun {
  readonly size: Size;
  readonly fps: Rate;
  /** The range to export, in seconds on the timeline. */
  readonly start: number;
  readonly duration: number;

  constructor(
    readonly engine: Engine,
    readonly project: Project,
    readonly settings: ExportSettings,
    private readonly task: number,
    readonly reportProgress: (fraction: number) => void,
  ) {
    this.size = scaledSize(project, settings.scale);
    checkPictureSize(this.size.width, this.size.height);
    this.fps = settings.fps ?? project.fps;
    const [from, to] = settings.range ?? project.range ?? [0, project.duration];
    if (from >= project.duration) throw new UsageError(`the range starts after the end, at ${project.duration} s.`);
    [this.start, this.duration] = [from, Math.min(to, project.duration) - from];
  }

  /** One for each frame of the range. */
  get moments(): Moment[] {
    return Array.from({ length: frameCount(this.duration, this.fps) }, (_, frame) => {
      const { time, sourceTime } = momentOfFrame(frame, this.fps);
      return { time: this.start + time, sourceTime: this.start + sourceTime };
    });
  }

  get frameDuration(): number {
    return 1 / rateValue(this.fps);
  }

  open(which: Omit<OutputName, 'task'> = {}): Promise<Output> {
    return openOutput({ ...which, task: this.task });
  }

  /** Overlaps decoding, drawing, reading back and encoding. */
  async eachFrame<Pixels>(moments: readonly Moment[], { read, write }: FrameHandlers<Pixels>): Promise<void> {
    const { engine, project, settings } = this;
    const writes: Promise<void>[] = [];
    for (const [index, moment] of moments.entries()) {
      const { pixels } = await engine.renderFrame(project, moment, { scale: settings.scale }, ({ picture }) => ({
        pixels: read(settings.matte ? alphaAsGrey(picture, rectOf(this.size)) : picture),
      }));
      const written = Promise.all([pixels, writes.at(-1)]).then(async ([ready]) => {
        await write(ready, index);
        this.reportProgress((index + 1) / moments.length);
      });
      writes.push(written);
      if (writes.length > FRAMES_AHEAD) await writes.shift();
    }
    await writes.at(-1);
  }
}

export type Writer = (run: ExportRun) => Promise<void>;
