// The hidden page that runs an export.
import { messageOf, UsageError } from '@/shared/errors';
import { ask } from './bridge';
import { NoWebGlError } from './engine/gpu/context';
import { createExportEngine } from './export/engine';
import { runTasks } from './export/tasks';

function fail(error: unknown): void {
  const cause = error instanceof NoWebGlError ? 'no-webgl' : error instanceof UsageError ? 'usage' : 'failure';
  void ask('job:end', { error: messageOf(error), cause });
}

async function run(): Promise<void> {
  const [tasks, engine] = await Promise.all([ask('job:tasks'), createExportEngine()]);
  await runTasks(engine, tasks);
  await ask('job:end', undefined);
}

run().catch(fail);
