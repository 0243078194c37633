// Finding and gathering the files that a project names.
import { join } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { effectCatalog } from '@/shaders/registry';
import { fileExtension, fileName } from '@/shared/paths';
import { pathsOf } from '@/shared/project-paths';
import { allowReading, checkReadable } from '../files/access';
import { handleFor } from '../ipc';
import { collectFiles, findLeftOut } from '../safety/collect';
import { relinkPaths } from '../safety/relink';
import { pickToOpen, startingFolder } from './dialogs';
import type { EditorDocument } from './document';
import { projectFromPage } from './from-page';

export function setupProjectFiles(window: BrowserWindow, document: EditorDocument): void {
  handleFor(window.webContents, {
    async 'document:relink'(lost, page) {
      checkReadable(page, lost);
      const [found] = await pickToOpen(window, {
        title: `Find ${fileName(lost)}`,
        defaultPath: startingFolder(document.path),
        properties: [fileExtension(lost) ? 'openFile' : 'openDirectory'],
      });
      const moves = found ? relinkPaths(pathsOf(document.project, effectCatalog), lost, found) : [];
      allowReading(
        page,
        moves.map(([, path]) => path),
      );
      return moves;
    },
    async 'document:collect'({ project }, page) {
      const collected = projectFromPage(page, project);
      // A refusal comes before the question, not after it.
      await findLeftOut(collected);
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: 'Collect files into a new folder',
        buttonLabel: 'Collect',
        defaultPath: join(startingFolder(document.path), `${document.name} collected`),
      });
      if (canceled || !filePath) return undefined;
      const copy = await collectFiles(collected, document.name, filePath);
      allowReading(page, [copy.path]);
      return copy;
    },
  });
}
