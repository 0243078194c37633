// The hidden page that runs an export.
import { messageOf, UsageError } from '@/shared/errors';
import { ask } from './bridge';
import { Engine } from './engine/engine';
import { NoWebGlError } from './engine/gpu/context';
import { runTasks } from './export/tasks';
import { MediaLibrary } from './media/library';

function fail(error: unknown): void {
  const cause = error instanceof NoWebGlError ? 'no-webgl' : error instanceof UsageError ? 'usage' : 'failure';
  void ask('job:end', { error: messageOf(error), cause });
}

async function run(): Promise<void> {
  // An export goes forwards only, so it keeps no texture that the last frames did not use.
  const [tasks, engine] = await Promise.all([
    ask('job:tasks'),
    Engine.create({ media: new MediaLibrary(), memoryBudget: 0, bakesValues: true }),
  ]);
  await runTasks(engine, tasks);
  await ask('job:end', undefined);
}

run().catch(fail);
