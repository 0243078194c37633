// What every writer is given: the frames of one task, and where to put them.
import { range } from 'es-toolkit';
import { covers, type Picture } from '@/shaders/core/picture';
import { alphaAsGrey } from '@/shaders/outputs/finishing';
import type { ExportSettings } from '@/shared/export';
import { checkOutputSize, extentOf } from '@/shared/export-extent';
import { rectOf, type Size } from '@/shared/geometry';
import type { OutputName } from '@/shared/ipc/job';
import type { Project } from '@/shared/project';
import { momentOfFrame, rateValue, type Moment, type Rate } from '@/shared/time';
import type { Engine } from '../engine/engine';
import { scaledSize } from '../engine/plan/compose';
import type { Scene } from '../engine/scene';
import type { Bytes } from '@/shared/bytes';
import { Output, saveOutput } from './output';

/** While one frame is encoded, this many more are being drawn and read back. */
const FRAMES_AHEAD = 2;
/** About how much of a frame's time goes on decoding and planning. */
const PLANNING_SHARE = 0.1;

export interface FrameHandlers<Pixels> {
  /** Must draw the picture before it first waits. */
  read(picture: Picture, moment: Moment): Promise<Pixels>;
  /** Called in order, one at a time. */
  write(pixels: Pixels, index: number): Promise<void> | void;
}

export class ExportRun {
  readonly size: Size;
  readonly fps: Rate;
  /** Seconds on the timeline. */
  readonly range: readonly [from: number, to: number];
  readonly firstFrame: number;
  private readonly frameCount: number;
  /** The share of the work that went before the frames. */
  private spent = 0;
  private listedMoments: readonly Moment[] | undefined;

  constructor(
    readonly engine: Engine,
    readonly project: Project,
    readonly settings: ExportSettings,
    private readonly task: number,
    readonly reportProgress: (fraction: number) => void,
  ) {
    this.size = scaledSize(project, settings.scale);
    this.fps = settings.fps ?? project.fps;
    const extent = extentOf(project, settings);
    checkOutputSize(this.size, extent, settings);
    ({ range: this.range, firstFrame: this.firstFrame, frameCount: this.frameCount } = extent);
  }

  /** One for each frame of the range. */
  get moments(): readonly Moment[] {
    return (this.listedMoments ??= range(this.frameCount).map((index) =>
      momentOfFrame(this.firstFrame + index, this.fps),
    ));
  }

  get isDeep(): boolean {
    return this.settings.format === 'png' && this.settings.depth === 16;
  }

  get frameDuration(): number {
    return 1 / rateValue(this.fps);
  }

  open(which: Omit<OutputName, 'task'> = {}): Promise<Output> {
    return Output.open({ ...which, task: this.task });
  }

  /** Writes a whole file. */
  save(bytes: Bytes, which: Omit<OutputName, 'task'> = {}): Promise<void> {
    return saveOutput({ name: { ...which, task: this.task }, bytes });
  }

  /** The same run, with its progress reported as one of some equal parts of what is left. */
  asPart(index: number, count: number): ExportRun {
    const report = (fraction: number) =>
      this.reportProgress(this.spent + ((1 - this.spent) * (index + fraction)) / count);
    return new ExportRun(this.engine, this.project, this.settings, this.task, report);
  }

  /** Plans frames, without drawing them, until one is not sure to cover the canvas. */
  async mayBeTransparent(): Promise<boolean> {
    const { engine, project, settings, moments } = this;
    if (settings.matte) return false;
    const isClear = ({ picture }: Scene) => !covers(picture, rectOf(this.size));
    for (const [index, moment] of moments.entries()) {
      if (await engine.renderFrame(project, moment, { scale: settings.scale }, isClear)) return true;
      this.spent = (PLANNING_SHARE * (index + 1)) / moments.length;
      this.reportProgress(this.spent);
    }
    return false;
  }

  /** Overlaps decoding, drawing, reading back and encoding. */
  async eachFrame<Pixels>(moments: readonly Moment[], { read, write }: FrameHandlers<Pixels>): Promise<void> {
    const { engine, project, settings } = this;
    const writes: Promise<void>[] = [];
    for (const [index, moment] of moments.entries()) {
      const { pixels } = await engine.renderFrame(project, moment, { scale: settings.scale }, ({ picture }) => ({
        pixels: read(settings.matte ? alphaAsGrey(picture, rectOf(this.size)) : picture, moment),
      }));
      const written = Promise.all([pixels, writes.at(-1)]).then(async ([ready]) => {
        await write(ready, index);
        this.reportProgress(this.spent + ((1 - this.spent) * (index + 1)) / moments.length);
      });
      writes.push(written);
      if (writes.length > FRAMES_AHEAD) await writes.shift();
    }
    await writes.at(-1);
  }
}

export type Writer = (run: ExportRun) => Promise<void>;
