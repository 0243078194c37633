import { noop, sum, throttle } from 'es-toolkit';
import { effectCatalog } from '@/shaders/registry';
import { EXPORT_FORMATS, type ExportTask } from '@/shared/export';
import { pathsOf } from '@/shared/project-paths';
import { ask } from '../bridge';
import type { Engine } from '../engine/engine';
import { ExportRun } from './run';
import { projectOf } from './subject';
import { UpcomingInputs } from './upcoming-inputs';
import { writerFor } from './writers';

const PROGRESS_INTERVAL_MS = 100;
/** A small still spends most of its time waiting for other processes, so several are under way at once. */
const SMALL_STILL = { mostPixels: 2 ** 22, mostAtOnce: 32, mostPixelsAtOnce: 2 ** 24 };

/** How many runs like this one may be under way together. */
function mostAtOnce({ settings, project, size }: ExportRun): number {
  const pixels = Math.max(project.width * project.height, size.width * size.height);
  const isStill = EXPORT_FORMATS[settings.format].kind === 'still' && !settings.frames;
  if (!isStill || pixels > SMALL_STILL.mostPixels) return 1;
  return Math.min(SMALL_STILL.mostAtOnce, Math.floor(SMALL_STILL.mostPixelsAtOnce / pixels));
}

export async function runTasks(engine: Engine, tasks: readonly ExportTask[]): Promise<void> {
  const shares = tasks.map(() => 0);
  const report = throttle(
    () => void ask('job:progress', Math.min(1, sum(shares) / tasks.length)),
    PROGRESS_INTERVAL_MS,
  );
  const underWay: { paths: string[]; done: Promise<void> }[] = [];
  const upcoming = new UpcomingInputs(tasks, engine.media);

  for (const [index, task] of tasks.entries()) {
    upcoming.fetchFrom(index);
    const [write, given] = await Promise.all([writerFor(task.settings), projectOf(task, engine.media)]);
    const paths = pathsOf(given, effectCatalog);
    engine.media.keepOnly([...paths, ...upcoming.pathsAfter(index), ...underWay.flatMap((earlier) => earlier.paths)]);
    const project = await engine.completeAnalyses(given, (notice) => void ask('job:notice', notice));
    const run = new ExportRun(engine, project, task.settings, index, (share) => {
      shares[index] = share;
      report();
    });
    const done = write(run);
    // A failure is thrown below, when its turn comes.
    done.catch(noop);
    underWay.push({ paths, done });
    const atOnce = mostAtOnce(run);
    if (atOnce > 1) upcoming.decodeAfter(index);
    while (underWay.length >= atOnce) await underWay.shift()!.done;
  }
  await Promise.all(underWay.map(({ done }) => done));
  engine.gpu.checkDrawn();
}
