import { noop, sum, throttle } from 'es-toolkit';
import { effectCatalog } from '@/shaders/registry';
import { EXPORT_FORMATS, type ExportTask } from '@/shared/export';
import type { MediaRef } from '@/shared/project';
import { pathsOf } from '@/shared/project-paths';
import { ask } from '../bridge';
import type { Engine } from '../engine/engine';
import { ExportRun } from './run';
import { projectOf } from './subject';
import { writerFor } from './writers';

const PROGRESS_INTERVAL_MS = 100;
/** A small still spends most of its time waiting for other processes, so several are under way at once. */
const SMALL_STILL = { mostPixels: 2 ** 22, mostAtOnce: 32, mostPixelsAtOnce: 2 ** 24 };
/** Inputs are fetched this many at a time, and decoded a few ahead of their turn. */
const INPUTS_AHEAD = { fetched: 32, decoded: 3 };

/** How many runs like this one may be under way together. */
function mostAtOnce({ settings, project, size }: ExportRun): number {
  const pixels = Math.max(project.width * project.height, size.width * size.height);
  const isStill = EXPORT_FORMATS[settings.format].kind === 'still' && !settings.frames;
  if (!isStill || pixels > SMALL_STILL.mostPixels) return 1;
  return Math.min(SMALL_STILL.mostAtOnce, Math.floor(SMALL_STILL.mostPixelsAtOnce / pixels));
}

const inputsOf = (tasks: readonly ExportTask[], first: number, count: number) =>
  tasks.slice(first, first + count).flatMap(({ subject }) => ('input' in subject ? [subject.input] : []));

const pathOf = ({ path }: MediaRef) => path;

export async function runTasks(engine: Engine, tasks: readonly ExportTask[]): Promise<void> {
  const shares = tasks.map(() => 0);
  const report = throttle(
    () => void ask('job:progress', Math.min(1, sum(shares) / tasks.length)),
    PROGRESS_INTERVAL_MS,
  );
  const underWay: { paths: string[]; done: Promise<void> }[] = [];

  const fetchFrom = (first: number) => engine.media.readAhead(inputsOf(tasks, first, INPUTS_AHEAD.fetched).map(pathOf));

  fetchFrom(0);
  for (const [index, task] of tasks.entries()) {
    if (index % INPUTS_AHEAD.fetched === 0) fetchFrom(index + INPUTS_AHEAD.fetched);
    const [write, given] = await Promise.all([writerFor(task.settings), projectOf(task, engine.media)]);
    const paths = pathsOf(given, effectCatalog);
    const nextInputs = inputsOf(tasks, index + 1, INPUTS_AHEAD.decoded);
    engine.media.keepOnly([...paths, ...nextInputs.map(pathOf), ...underWay.flatMap((earlier) => earlier.paths)]);
    const project = await engine.completeAnalyses(given, (notice) => void ask('job:notice', notice));
    const run = new ExportRun(engine, project, task.settings, index, (share) => {
      shares[index] = share;
      report();
    });
    const done = write(run);
    // A failure is thrown below, when its turn comes.
    done.catch(noop);
    underWay.push({ paths, done });
    if (mostAtOnce(run) > 1) for (const input of nextInputs) engine.media.open(input).catch(noop);
    while (underWay.length >= mostAtOnce(run)) await underWay.shift()!.done;
  }
  await Promise.all(underWay.map(({ done }) => done));
  engine.gpu.checkDrawn();
}
