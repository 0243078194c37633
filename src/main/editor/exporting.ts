import { dirname } from 'node:path';
import { shell, type BrowserWindow, type Event } from 'electron';
import type { ExportOrder } from '@/shared/export';
import { runExportJob } from '../export/job';
import { handleFor, tell } from '../ipc';
import { askUser, pickToSave, startingFolder } from './dialogs';
import type { EditorDocument } from './document';
import { ExportDestination } from './export-destination';
import { projectFromPage } from './from-page';

export function setupExporting(window: BrowserWindow, document: EditorDocument): void {
  const page = window.webContents;
  let running: AbortController | undefined;
  /** Where the open project's last export was sent, however it ended. */
  let last: ExportDestination | undefined;
  let written: string[] = [];
  document.onOpened(() => (last = undefined));

  async function run(order: ExportOrder, destination: ExportDestination): Promise<string[]> {
    const plan = await destination.plan(window, order);
    if (!plan) return [];
    if (running) throw new Error('Another export is still running.');
    last = destination;
    const { signal } = (running = new AbortController());
    tell(page, 'export:progress', { fraction: 0, secondsLeft: undefined });
    try {
      written = await runExportJob(plan.requests, {
        overwrite: true,
        outdated: plan.outdated,
        signal,
        onProgress(progress) {
          if (window.isDestroyed()) return;
          window.setProgressBar(progress.fraction);
          tell(page, 'export:progress', progress);
        },
        onNotice: (text) => tell(page, 'editor:notice', { text, isError: false }),
      });
      return written;
    } catch (error) {
      if (signal.aborted) return [];
      throw error;
    } finally {
      running = undefined;
      if (!window.isDestroyed()) window.setProgressBar(-1);
    }
  }

  // This question comes before the one about unsaved work.
  window.prependListener('close', async (event: Event) => {
    if (!running || running.signal.aborted) return;
    event.preventDefault();
    const answer = await askUser(window, 'An export is running.', 'Closing cancels it.', ['Close', 'Keep Exporting']);
    if (answer !== 0) return;
    running?.abort();
    window.close();
  });
  handleFor(page, {
    async 'export:run'({ project, settings, variants }) {
      const checked = projectFromPage(page, project);
      const path = await pickToSave(window, {
        title: 'Export',
        folder: last ? dirname(last.path) : startingFolder(document.path),
        name: `${document.name}${settings.matte ? '-matte' : ''}`,
        extension: settings.format,
      });
      return path ? run({ project: checked, settings, variants }, new ExportDestination(path)) : [];
    },
    'export:again': (order) => (last ? run({ ...order, project: projectFromPage(page, order.project) }, last) : []),
    'export:cancel': () => running?.abort(),
    'export:reveal': () => (written[0] === undefined ? undefined : shell.showItemInFolder(written[0])),
  });
}
