import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { fileExtension, fileName } from '@/shared/paths';

let lastFolder: string | undefined;

/** Where a dialog starts: beside the project, or else wherever the user was last. */
export const startingFolder = (projectPath?: string): string =>
  projectPath ? dirname(projectPath) : (lastFolder ?? app.getPath('documents'));

/** Replaces what no file system, or not every one, allows in a name. */
export const safeFileName = (name: string): string => name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-').trim() || 'Untitled';

/** Gives the index of the button chosen. Escape chooses the one at `cancelId`. */
export async function askUser(
  window: BrowserWindow,
  message: string,
  detail: string,
  buttons: string[],
  cancelId = buttons.length - 1,
): Promise<number> {
  const options = { type: 'question' as const, message, detail, buttons, cancelId, noLink: true };
  return (await dialog.showMessageBox(window, options)).response;
}

export const confirmReplacing = async (window: BrowserWindow, what: string): Promise<boolean> =>
  (await askUser(window, `Replace ${what}?`, 'This cannot be undone.', ['Replace', 'Cancel'])) === 0;

export async function pickToOpen(window: BrowserWindow, options: OpenDialogOptions): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { defaultPath: startingFolder(), ...options });
  if (canceled) return [];
  lastFolder = filePaths[0] && dirname(filePaths[0]);
  return filePaths;
}

interface SaveOptions {
  readonly title: string;
  readonly folder: string;
  readonly name: string;
  readonly extension: string;
}

/** The path always ends in the extension, and the user has agreed to replace any file that is there. */
export async function pickToSave(window: BrowserWindow, options: SaveOptions): Promise<string | undefined> {
  const { title, folder, name, extension } = options;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(folder, `${safeFileName(name)}.${extension}`),
    filters: [{ name: `.${extension}`, extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return undefined;
  lastFolder = dirname(filePath);
  if (fileExtension(filePath) === extension) return filePath;
  // The dialog checked another name than the one that will be written.
  const path = `${filePath}.${extension}`;
  return !existsSync(path) || (await confirmReplacing(window, `“${fileName(path)}”`)) ? path : undefined;
}
