import { debounce } from 'es-toolkit';
import workerpool, { type Pool } from 'workerpool';
import { LimitError } from '@/shared/limits';

/** Each may hold a huge picture. */
const MOST_WORKERS = 4;
/** An idle worker keeps the memory of its last picture. */
const IDLE_MS = 10_000;

/** Workers that are stopped when they overrun. A task states how many seconds it may take, as an event, once it starts. */
export class TimedPool {
  private readonly pool: Pool;
  private readonly restWhenIdle = debounce(() => {
    if (this.pool.stats().activeTasks === 0) void this.pool.terminate();
  }, IDLE_MS);

  constructor(script: string) {
    this.pool = workerpool.pool(script, {
      maxWorkers: Math.min(MOST_WORKERS, navigator.hardwareConcurrency),
      workerOpts: { type: 'module' },
      // One that is stuck cannot answer a request to stop.
      workerTerminateTimeout: 100,
    });
  }

  async run(name: string, args: unknown[]): Promise<unknown> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let overrun: Error | undefined;
    const allow = (seconds: number) => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        overrun = new LimitError(`reading was stopped after ${Math.ceil(seconds)} s. The picture is probably damaged.`);
        task.cancel();
      }, seconds * 1000);
    };
    const task = this.pool.exec(name, args, { on: allow });
    try {
      return await task;
    } catch (error) {
      throw overrun ?? error;
    } finally {
      clearTimeout(timer);
      this.restWhenIdle();
    }
  }
}
