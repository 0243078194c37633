import { throttle } from 'es-toolkit';
import { effectCatalog } from '@/shaders/registry';
import type { ExportTask } from '@/shared/export';
import { pathsOf } from '@/shared/project-paths';
import { ask } from '../bridge';
import type { Engine } from '../engine/engine';
import { ExportRun } from './run';
import { projectOf } from './subject';
import { writerFor } from './writers';

const PROGRESS_INTERVAL_MS = 100;

export async function runTasks(engine: Engine, tasks: readonly ExportTask[]): Promise<void> {
  const report = throttle((fraction: number) => void ask('job:progress', fraction), PROGRESS_INTERVAL_MS);
  for (const [index, task] of tasks.entries()) {
    const [write, given] = await Promise.all([writerFor(task.settings), projectOf(task, engine.media)]);
    engine.media.keepOnly(pathsOf(given, effectCatalog));
    const project = await engine.completeAnalyses(given, (notice) => void ask('job:notice', notice));
    await write(new ExportRun(engine, project, task.settings, index, (done) => report((index + done) / tasks.length)));
    engine.gpu.checkDrawn();
  }
}
