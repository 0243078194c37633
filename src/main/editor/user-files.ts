import type { BrowserWindow, OpenDialogOptions } from 'electron';
import { findIn, settingPath } from '../ffmpeg/locate';
import { allowReading } from '../files/access';
import { handleFor } from '../ipc';
import { saveFile } from '../safety/saving';
import { pickToOpen, pickToSave, startingFolder } from './dialogs';
import type { EditorDocument } from './document';
import { keepPicture } from './kept-pictures';

const PICKS = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory'],
} satisfies Record<string, OpenDialogOptions['properties']>;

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
      const path = await keepPicture(name, extension, bytes);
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
