import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { shell, type BrowserWindow, type Event } from 'electron';
import type { ExportSettings } from '@/shared/export';
import { fileName, fileStem } from '@/shared/paths';
import type { Id, Project } from '@/shared/project';
import { frameCount } from '@/shared/time';
import { applyVariant } from '@/shared/variants';
import { runExportJob } from '../export/job';
import { handleFor, tell } from '../ipc';
import { askUser, confirmReplacing, pickToSave, startingFolder } from './dialogs';
import type { EditorDocument } from './document';
import { projectFromPage } from './from-page';

interface Order {
  readonly settings: ExportSettings;
  /** The file that the user named. Variants and frames add to its name. */
  readonly path: string;
  readonly variants: 'each' | Id | undefined;
}

const isOneFrame = ({ range, fps }: ExportSettings) => range && fps && frameCount(range[1] - range[0], fps) === 1;

const additionsOf = ({ settings, variants }: Order) =>
  `${variants === 'each' ? '-{variant}' : ''}${settings.frames === 'sequence' && !isOneFrame(settings) ? '-{frame}' : ''}`;

function requestsFor(project: Project, order: Order) {
  const { settings, path, variants } = order;
  const output = join(dirname(path), `${fileStem(path)}${additionsOf(order)}.${settings.format}`);
  const chosen = project.variants.filter(({ id }) => variants === 'each' || id === variants);
  if (chosen.length === 0) return [{ subject: { project }, settings, output }];
  return chosen.map((variant) => ({
    subject: { project: applyVariant(project, variant) },
    settings,
    output,
    variant: variant.name,
  }));
}

/** The file dialog asked only about the name that was typed. */
async function mayReplaceOthers(window: BrowserWindow, order: Order): Promise<boolean> {
  const stem = fileStem(order.path);
  const names = await readdir(dirname(order.path)).catch(() => []);
  const atRisk = names.filter((name) => {
    const isSidecar = order.settings.frames === 'sheet';
    const endings = [order.settings.format, ...(isSidecar ? ['json'] : [])];
    const isNamedAlike = additionsOf(order) ? name.startsWith(`${stem}-`) : fileStem(name) === stem;
    return isNamedAlike && name !== fileName(order.path) && endings.some((ending) => name.endsWith(`.${ending}`));
  });
  if (atRisk.length === 0) return true;
  return confirmReplacing(window, `“${atRisk[0]}”${atRisk.length > 1 ? ' and files named like it' : ''}`);
}

export function setupExporting(window: BrowserWindow, document: EditorDocument): void {
  const page = window.webContents;
  let running: AbortController | undefined;
  let last: { readonly order: Order; readonly written: string[] } | undefined;

  async function run(project: Project, order: Order): Promise<string[]> {
    if (running) throw new Error('Another export is still running.');
    const { signal } = (running = new AbortController());
    tell(page, 'export:progress', { fraction: 0, secondsLeft: undefined });
    try {
      const written = await runExportJob(requestsFor(project, order), {
        overwrite: true,
        signal,
        onProgress(progress) {
          if (window.isDestroyed()) return;
          window.setProgressBar(progress.fraction);
          tell(page, 'export:progress', progress);
        },
        onNotice: (text) => tell(page, 'editor:notice', { text, isError: false }),
      });
      last = { order, written };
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
        folder: last ? dirname(last.order.path) : startingFolder(document.path),
        name: `${document.name}${settings.matte ? '-matte' : ''}`,
        extension: settings.format,
      });
      const order = path && { settings, path, variants };
      return order && (await mayReplaceOthers(window, order)) ? run(checked, order) : [];
    },
    'export:again': ({ project }) => (last ? run(projectFromPage(page, project), last.order) : []),
    'export:cancel': () => running?.abort(),
    'export:reveal': () => last && shell.showItemInFolder(last.written[0]!),
  });
}
