// One state of the project, frame by frame, and the work that gets it ready to play.
import { chunk, range } from 'es-toolkit';
import type { Project } from '@/shared/project';
import { fileOf } from '@/shared/sources';
import { momentOfFrame, rateValue } from '@/shared/time';
import type { Proxies, ProxyFrame } from '../derived/proxies';
import type { Scheduler } from '../derived/scheduler';
import type { Workshop } from '../derived/workshop';
import type { Engine } from '../engine/engine';
import type { FramePlan } from '../engine/plan/ask';
import { looped, playedFrames } from './transport';

/** How far past the playhead frames are made ready. */
const SECONDS_AHEAD = 120;
const FRAMES_PER_SURVEY = 30;

export interface Services {
  readonly engine: Engine;
  readonly scheduler: Scheduler;
  readonly workshop: Workshop;
  readonly proxies: Proxies;
}

export const draftKey = (frameKey: string, scale: number): string => `frame ${frameKey} ${scale}`;

export class Reel {
  /** Of the frames that have been planned. */
  readonly keys = new Map<number, string>();
  /** Of the frames that have been surveyed. */
  private readonly proxyFrames = new Map<number, ProxyFrame[]>();

  constructor(
    readonly project: Project,
    private readonly services: Services,
  ) {}

  async keyOf(frame: number, plan?: FramePlan): Promise<string> {
    if (!this.keys.has(frame)) this.keys.set(frame, await this.services.engine.keyOf(plan ?? (await this.plan(frame))));
    return this.keys.get(frame)!;
  }

  /** Finds what the cache holds from the playhead on, then makes proxies, and then renders what is missing. */
  async prepare(from: number, scale: number, signal: AbortSignal, onChange: () => void): Promise<void> {
    const { scheduler, proxies } = this.services;
    const [first, end] = playedFrames(this.project);
    const start = from >= first && from < end ? from : first;
    const count = Math.min(end - first, Math.ceil(SECONDS_AHEAD * rateValue(this.project.fps)));
    const frames = range(start, start + count).map((frame) => looped(this.project, frame));
    await scheduler.run({ kind: 'survey', steps: this.survey(frames, scale, onChange) }, signal);
    const wanted = frames.flatMap((frame) => this.proxyFrames.get(frame) ?? []);
    await scheduler.run({ kind: 'proxies', steps: proxies.make(wanted) }, signal);
    await scheduler.run({ kind: 'frames', steps: this.render(frames, scale, onChange) }, signal);
  }

  private plan(frame: number): Promise<FramePlan> {
    return this.services.engine.plan(this.project, momentOfFrame(frame, this.project.fps), {});
  }

  private async *survey(frames: readonly number[], scale: number, onChange: () => void): AsyncGenerator<void, void> {
    const { workshop, proxies } = this.services;
    for (const some of chunk(frames, FRAMES_PER_SURVEY)) {
      for (const frame of some.filter((each) => !this.proxyFrames.has(each))) {
        const plan = await this.plan(frame);
        const located = plan.layers.values().map(({ layer, source }) => {
          const file = source.file && fileOf(layer);
          return file && proxies.locate(file, source.time);
        });
        await this.keyOf(frame, plan);
        this.proxyFrames.set(
          frame,
          (await Promise.all(located)).filter((each) => each !== undefined),
        );
      }
      const keys = some.flatMap((frame) => [
        draftKey(this.keys.get(frame)!, scale),
        ...this.proxyFrames.get(frame)!.map(({ key }) => key),
      ]);
      await workshop.cache.lookFor(keys);
      onChange();
      yield;
    }
  }

  private async *render(frames: readonly number[], scale: number, onChange: () => void): AsyncGenerator<number, void> {
    const {
      project,
      services: { workshop },
    } = this;
    const failed = new Set<string>();
    for (const [done, frame] of frames.entries()) {
      const key = draftKey(this.keys.get(frame)!, scale);
      if (workshop.cache.has(key) || failed.has(key)) continue;
      const bytes = await workshop.drawDraft(project, momentOfFrame(frame, project.fps), scale);
      if (!bytes) failed.add(key);
      else if (!(await workshop.cache.write(key, bytes))) return;
      onChange();
      yield done / frames.length;
    }
  }
}
