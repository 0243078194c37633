// Runs exports in a hidden page of their own, for the editor and the command line alike.
import { basename } from 'node:path';
import type { WebContents } from 'electron';
import { UsageError } from '@/shared/errors';
import type { ExportProgress } from '@/shared/export';
import { serveProres } from '../ffmpeg/prores';
import { allowReading } from '../files/access';
import { SteadySources, steadySourcesOf } from '../files/steady-sources';
import { handleFor } from '../ipc';
import { openHiddenWindow } from '../windows';
import { InputGuard } from './input-guard';
import { serveLanes } from './lanes';
import { createEstimator } from './progress';
import { foreseenOutputs, inputsOf, mediaIn, outputPath, type ExportRequest } from './request';
import { repeatedOutputError, StagedFiles } from './staged-files';

export class NoWebGlError extends Error {}

const ERROR_TYPES = { usage: UsageError, 'no-webgl': NoWebGlError, failure: Error };

export interface JobOptions {
  readonly overwrite: boolean;
  /** Files that the requests came from, such as the project's own. Like the inputs, they are never replaced. */
  readonly documents?: readonly string[];
  /** Files of an older export, which are deleted once this one is whole. */
  readonly outdated?: readonly string[];
  /** Cancels the job, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ExportProgress) => void;
  readonly onNotice?: (notice: string) => void;
}

/** Refuses what it can before any time is spent on drawing. */
async function checkOutputs(
  requests: readonly ExportRequest[],
  files: StagedFiles,
  outdated: readonly string[],
): Promise<void> {
  const paths = new Set<string>();
  for (const path of requests.flatMap(foreseenOutputs)) {
    if (paths.has(path)) throw repeatedOutputError(path);
    paths.add(path);
  }
  await Promise.all([
    ...paths.values().map((path) => files.check(path)),
    ...outdated.map((path) => files.remove(path)),
  ]);
}

/** Answers the page until it has written everything. */
function serveJob(
  page: WebContents,
  requests: readonly ExportRequest[],
  files: StagedFiles,
  { outdated = [], signal, onProgress, onNotice }: JobOptions,
): Promise<void> {
  const estimate = createEstimator();
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    const sources = new SteadySources(reject);
    function watch(watched: WebContents): void {
      steadySourcesOf.set(watched, sources);
      watched.on('render-process-gone', (_event, { reason }) => {
        reject(new Error(`The export stopped: ${reason === 'oom' ? 'memory ran out' : 'its process ended'}.`));
      });
    }
    watch(page);
    serveLanes(page, watch);
    page.on('destroyed', () => reject(new Error('The export was closed.')));
    handleFor(page, {
      async 'job:tasks'() {
        await checkOutputs(requests, files, outdated).catch((error) => {
          reject(error);
          throw error;
        });
        return requests.map(({ subject, settings }) => ({ subject, settings }));
      },
      'job:progress': (fraction) => onProgress?.(estimate(fraction)),
      'job:notice': (notice) => onNotice?.(notice),
      'job:end': (fault) => (fault ? reject(new ERROR_TYPES[fault.cause](fault.error)) : resolve()),
      async 'output:open'(name) {
        const path = outputPath(requests[name.task]!, name);
        return { handle: await files.open(path), name: basename(path) };
      },
      'output:write': ({ handle, position, bytes }) => files.write(handle, position, bytes),
      'output:close': (handle) => files.close(handle),
      'output:save': ({ name, bytes }) => files.save(outputPath(requests[name.task]!, name), bytes),
    });
  });
}

/** Writes all of the requests' files or none, and gives their paths. */
export async function runExportJob(requests: readonly ExportRequest[], options: JobOptions): Promise<string[]> {
  const window = openHiddenWindow('job');
  const page = window.webContents;
  const paths = requests.flatMap(inputsOf);
  allowReading(page, paths);
  serveProres(page);
  const inputs = new InputGuard([...paths, ...(options.documents ?? [])], requests.flatMap(mediaIn));
  await using files = new StagedFiles(inputs, options.overwrite);
  await serveJob(page, requests, files, options).finally(() => window.isDestroyed() || window.destroy());
  return await files.commit(options.signal, options.onNotice);
}
