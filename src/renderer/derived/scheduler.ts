import { delay, minBy, noop } from 'es-toolkit';

/** Most urgent first. */
const KINDS = ['survey', 'timeline', 'proxies', 'frames'] as const;
/** Work starts again this long after the last input. */
const QUIET_MS = 300;

export interface Job {
  readonly kind: (typeof KINDS)[number];
  /** Each step is short, and may yield the share that is done. */
  readonly steps: AsyncGenerator<number | void, void>;
}

export interface Progress {
  readonly kind: Job['kind'];
  readonly share: number | undefined;
}

interface Queued extends Job {
  readonly done: PromiseWithResolvers<void>;
  readonly signal: AbortSignal | undefined;
}

/** Runs slow work one step at a time, while the artist does nothing. */
export class Scheduler {
  private readonly jobs = new Set<Queued>();
  private release: PromiseWithResolvers<void> | undefined;
  private quietFrom = 0;
  private isRunning = false;

  /** `onProgress` gets undefined when nothing is running. */
  constructor(private readonly onProgress: (progress: Progress | undefined) => void = noop) {}

  /** Ends when the job has, or has been cancelled. */
  run(job: Job, signal?: AbortSignal): Promise<void> {
    const done = Promise.withResolvers<void>();
    this.jobs.add({ ...job, done, signal });
    if (!this.isRunning) void this.work();
    return done.promise;
  }

  /** For input: no step starts for a moment. */
  giveWay(): void {
    this.quietFrom = performance.now() + QUIET_MS;
  }

  /** No step starts while it is held. */
  hold(isHeld: boolean): void {
    if (isHeld) return void (this.release ??= Promise.withResolvers());
    this.release?.resolve();
    this.release = undefined;
  }

  private async untilFree(): Promise<void> {
    while (this.release || performance.now() < this.quietFrom) {
      this.onProgress(undefined);
      await (this.release?.promise ?? delay(this.quietFrom - performance.now()));
    }
  }

  private async work(): Promise<void> {
    this.isRunning = true;
    while (this.jobs.size > 0) {
      // A step that never waits would otherwise keep input from being seen.
      await delay(0);
      await this.untilFree();
      await this.step(minBy([...this.jobs], ({ kind, signal }) => (signal?.aborted ? -1 : KINDS.indexOf(kind)))!);
    }
    this.isRunning = false;
    this.onProgress(undefined);
  }

  private async step(job: Queued): Promise<void> {
    try {
      const { done, value } = await (job.signal?.aborted ? job.steps.return() : job.steps.next());
      if (!done) return this.onProgress({ kind: job.kind, share: value ?? undefined });
      job.done.resolve();
    } catch (error) {
      job.done.reject(error);
    }
    this.jobs.delete(job);
  }
}
