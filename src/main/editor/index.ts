import { app, nativeTheme, screen, type BrowserWindow } from 'electron';
import { difference, noop, partition } from 'es-toolkit';
import * as z from 'zod';
import { effectCatalog } from '@/shaders/registry';
import { isProjectFile } from '@/shared/format/project-file';
import { pathsOf } from '@/shared/project-paths';
import { allowReading } from '../files/access';
import { resolveTyped } from '../files/links';
import { trustHostOf } from '../files/network';
import { expandWildcards } from '../files/wildcards';
import { restartWithSoftwareGraphics } from '../graphics';
import { handleFor, tell } from '../ipc';
import { stopRequest } from '../launch';
import { startServices } from '../services';
import { openWindow } from '../windows';
import { EditorDocument } from './document';
import { setupExporting } from './exporting';
import { setupMenu } from './menu';
import { setupPresets } from './presets';
import { setupProjectFiles } from './project-files';
import { reportFailure } from './report';
import { setupUserFiles } from './user-files';

const WINDOW = {
  minWidth: 960,
  minHeight: 600,
  backgroundColor: '#1b1b1d',
  title: 'Keystack',
};

/** Most of a large screen, and all of a small one. */
function startingSize() {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  const side = (room: number, wanted: number) => Math.min(room, Math.max(wanted, Math.round(room * 0.75)));
  return { width: side(width, 1440), height: side(height, 900) };
}

/** A page that crashes again this soon would only go on crashing. */
const CRASH_LOOP_MS = 3000;

/** Opens the first project among the paths, and imports the rest. */
async function openPaths(
  { webContents: page }: BrowserWindow,
  paths: string[],
  open: (project: string) => Promise<void>,
) {
  paths.forEach(trustHostOf);
  const [[project], media] = partition(paths, isProjectFile);
  if (project) await open(project).catch(reportFailure(page));
  allowReading(page, media);
  if (media.length > 0) tell(page, 'files:import', media);
}

/** Main holds the project, so a page that is loaded again carries on where the crashed one was. */
function reloadOnCrash({ webContents: page }: BrowserWindow): void {
  let lastCrash = -Infinity;
  page.on('render-process-gone', (_event, { reason }) => {
    const isLooping = performance.now() - lastCrash < CRASH_LOOP_MS;
    lastCrash = performance.now();
    // Loading from inside this event brings the whole app down.
    if (reason !== 'clean-exit' && !isLooping) setTimeout(() => page.isDestroyed() || page.reload());
  });
}

/** Opens the editor on a project or on media files. It is called before the app is ready. */
export async function startEditor(paths: string[]): Promise<void> {
  const waiting = expandWildcards(paths).map(resolveTyped);
  if (!app.requestSingleInstanceLock({ paths: waiting })) return app.exit();
  let receive = (more: string[]) => void waiting.push(...more);
  app.on('second-instance', (_event, _argv, _folder, sent) =>
    receive(z.object({ paths: z.array(z.string()) }).safeParse(sent).data?.paths ?? []),
  );
  app.on('open-file', (event, path) => {
    event.preventDefault();
    receive([path]);
  });

  await startServices();
  nativeTheme.themeSource = 'dark';
  const window = openWindow('editor', { ...WINDOW, ...startingSize() });
  const document = new EditorDocument(window);
  setupMenu(window, document);
  setupUserFiles(window, document);
  setupProjectFiles(window, document);
  setupPresets(window);
  setupExporting(window, document);
  reloadOnCrash(window);
  handleFor(window.webContents, {
    async 'editor:ready'() {
      const resumed = document.resume();
      await resumed.catch(noop);
      receive = (more) => {
        if (window.isMinimized()) window.restore();
        window.focus();
        void openPaths(window, more, (path) => document.open(path));
      };
      // Restored work may hold the very files that the app was started with again.
      const paths = difference(waiting.splice(0), pathsOf(document.project, effectCatalog));
      await openPaths(window, paths, (path) => document.openAtStart(path));
      // Opening a project clears the notices, so a failure is told only now.
      await resumed.catch(reportFailure(window.webContents));
    },
    'editor:use-software-graphics': restartWithSoftwareGraphics,
    'editor:native-edit': (action, page) => page[action](),
  });
  window.on('closed', () => app.quit());
  void stopRequest().then(() => app.quit());
}
