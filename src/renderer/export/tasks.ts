import { noop, sum, throttle } from 'es-toolkit';
import { effectCatalog } from '@/shaders/registry';
import { EXPORT_FORMATS, type ExportTask } from '@/shared/export';
import { pathsOf } from '@/shared/project-paths';
import { ask } from '../bridge';
import type { Engine } from '../engine/engine';
import { ExportRun } from './run';
import { projectOf } from './subject';
import { writerFor } from './writers';

const PROGRESS_INTERVAL_MS = 100;
/** A small still spends most of its time waiting for other processes, so several are under way at once. */
const SMALL_STILL = { mostPixels: 2 ** 22, mostAtOnce: 6 };

const isSmallStill = ({ settings, project, size }: ExportRun) =>
  EXPORT_FORMATS[settings.format].kind === 'still' &&
  !settings.frames &&
  [project, size].every(({ width, height }) => width * height <= SMALL_STILL.mostPixels);

export async function runTasks(engine: Engine, tasks: readonly ExportTask[]): Promise<void> {
  const shares = tasks.map(() => 0);
  const report = throttle(
    () => void ask('job:progress', Math.min(1, sum(shares) / tasks.length)),
    PROGRESS_INTERVAL_MS,
  );
  const underWay: { paths: string[]; done: Promise<void> }[] = [];

  for (const [index, task] of tasks.entries()) {
    const [write, given] = await Promise.all([writerFor(task.settings), projectOf(task, engine.media)]);
    const paths = pathsOf(given, effectCatalog);
    engine.media.keepOnly([...paths, ...underWay.flatMap((earlier) => earlier.paths)]);
    const project = await engine.completeAnalyses(given, (notice) => void ask('job:notice', notice));
    const run = new ExportRun(engine, project, task.settings, index, (share) => {
      shares[index] = share;
      report();
    });
    const done = write(run);
    // A failure is thrown below, when its turn comes.
    done.catch(noop);
    underWay.push({ paths, done });
    while (underWay.length >= (isSmallStill(run) ? SMALL_STILL.mostAtOnce : 1)) await underWay.shift()!.done;
  }
  await Promise.all(underWay.map(({ done }) => done));
  engine.gpu.checkDrawn();
}
