import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { app, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { findIn, settingPath } from '../ffmpeg/locate';
import { allowReading } from '../files/access';
import { handleFor } from '../ipc';
import { pickToOpen, pickToSave, safeFileName, startingFolder } from './dialogs';
import type { EditorDocument } from './document';
import { saveFile } from '../safety/saving';

const PICKS = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory'],
} satisfies Record<string, OpenDialogOptions['properties']>;

const PICTURE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp', 'gif', 'bmp', 'avif', 'svg', 'tiff'];

/** Named by content, so pasting a picture twice keeps one file and never replaces another. */
function keptPicturePath(name: string, extension: string, bytes: Uint8Array): string {
  if (!PICTURE_EXTENSIONS.includes(extension))
    throw new Error('Only pictures can be pasted. Drop other files instead.');
  const digest = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  return join(app.getPath('userData'), 'pictures', digest, `${safeFileName(name)}.${extension}`);
}

export function setupUserFiles(window: BrowserWindow, document: EditorDocument): void {
  handleFor(window.webContents, {
    async 'files:pick'({ title, kind, extensions }, page) {
      const filters = extensions && [{ name: extensions.map((each) => `.${each}`).join(', '), extensions }];
      const paths = await pickToOpen(window, { title, filters, properties: PICKS[kind] });
      allowReading(page, paths);
      return paths;
    },
    async 'files:locate-ffmpeg'() {
      const [folder] = await pickToOpen(window, { title: 'The folder that holds FFmpeg', properties: PICKS.folder });
      if (!folder) return undefined;
      if (!findIn([folder], 'ffmpeg') || !findIn([folder], 'ffprobe')) {
        throw new Error(`${folder} does not hold both ffmpeg and ffprobe.`);
      }
      await saveFile(settingPath(), folder);
      return folder;
    },
    async 'files:keep-picture'({ name, extension, bytes }, page) {
      const path = keptPicturePath(name, extension, bytes);
      await saveFile(path, bytes);
      allowReading(page, [path]);
      return path;
    },
    async 'files:save-text'({ text, ...options }) {
      const path = await pickToSave(window, { ...options, folder: startingFolder(document.path) });
      if (path) await saveFile(path, text);
      return path;
    },
  });
}
