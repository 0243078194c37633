import { app } from 'electron';
import { noop, throttle } from 'es-toolkit';
import type { ExportProgress } from '@/shared/export';
import { describeFiles } from '@/shared/paths';
import { runExportJob } from '../export/job';
import { framesOnDisk, type ExportRequest } from '../export/request';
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

const printNotice = (notice: string) => printMessage(`${CLEAR_LINE}keystack: ${notice}\n`);

/** They are never removed, since they may be the other parts of a split render. */
async function reportOtherFrames(requests: readonly ExportRequest[], written: ReadonlySet<string>): Promise<void> {
  for (const request of requests) {
    const others = (await framesOnDisk(request)).filter((path) => !written.has(path));
    if (others.length > 0) printNotice(`the sequence also holds frames from another export: ${describeFiles(others)}.`);
  }
}

/** Exports with progress on the terminal. `documents` are the files that the requests came from. */
export async function runJob(requests: ExportRequest[], documents: string[], overwrite = false): Promise<void> {
  // Electron would otherwise quit with the job's page, before the outcome is known.
  app.on('window-all-closed', noop);
  await startServices();
  try {
    const written = await runExportJob(requests, {
      overwrite,
      documents,
      signal: abortOnRequest(),
      onProgress: CLEAR_LINE ? throttle(drawProgress, REDRAW_MS, { edges: ['leading'] }) : undefined,
      onNotice: printNotice,
    });
    // A range that replaces nothing is one part of a sequence, and expects the others.
    await reportOtherFrames(
      requests.filter(({ settings }) => overwrite || !settings.range),
      new Set(written),
    );
  } finally {
    printMessage(CLEAR_LINE);
  }
}
