import { app } from 'electron';
import { noop, throttle } from 'es-toolkit';
import type { ExportProgress } from '@/shared/export';
import { runExportJob } from '../export/job';
import type { ExportRequest } from '../export/request';
import { hasTerminal, printMessage, stopRequest } from '../launch';
import { startServices } from '../services';

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = hasTerminal ? '\r\x1b[K' : '';

function drawProgress({ fraction, secondsLeft }: ExportProgress): void {
  const bar = '█'.repeat(fraction * BAR_WIDTH).padEnd(BAR_WIDTH, '░');
  const left = secondsLeft === undefined ? '' : `, ${Math.ceil(secondsLeft)} s left`;
  printMessage(`${CLEAR_LINE}${bar} ${Math.floor(fraction * 100)}%${left}`);
}

function abortOnRequest(): AbortSignal {
  const stopper = new AbortController();
  void stopRequest().then(() => stopper.abort(new Error('stopped; nothing was written.')));
  // A write past a limit on file size then fails like any other, and is cleaned up.
  process.on('SIGXFSZ', noop);
  return stopper.signal;
}

/** Exports with progress on the terminal. `documents` are the files that the requests came from. */
export async function runJob(requests: ExportRequest[], documents: string[], overwrite = false): Promise<void> {
  // Electron would otherwise quit with the job's page, before the outcome is known.
  app.on('window-all-closed', noop);
  await startServices();
  try {
    await runExportJob(requests, {
      overwrite,
      documents,
      signal: abortOnRequest(),
      onProgress: CLEAR_LINE ? throttle(drawProgress, REDRAW_MS, { edges: ['leading'] }) : undefined,
      onNotice: (notice) => printMessage(`${CLEAR_LINE}keystack: ${notice}\n`),
    });
  } finally {
    printMessage(CLEAR_LINE);
  }
}
