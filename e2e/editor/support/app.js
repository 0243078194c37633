// Starts the real editor. Only the system's own dialogs are stood in for.
import { resolve } from 'node:path';
import { _electron } from '@playwright/test';
import { findElectron, rootFlags } from '../../../scripts/setup/electron.js';

const ROOT = resolve(import.meta.dirname, '../../..');

/** Runs in main. Each dialog takes the next prepared answer, and is cancelled if there is none. */
function standInForDialogs({ dialog, shell }, answers) {
  const dialogs = (globalThis.dialogs = { answers, asked: [], revealed: [] });
  const answer = (options) => {
    dialogs.asked.push(options.message ?? options.title);
    return dialogs.answers.shift();
  };
  dialog.showOpenDialog = async (_window, options) => {
    const filePaths = [answer(options) ?? []].flat();
    return { canceled: filePaths.length === 0, filePaths };
  };
  dialog.showSaveDialog = async (_window, options) => {
    const filePath = answer(options);
    return { canceled: !filePath, filePath };
  };
  dialog.showMessageBox = async (_window, options) => {
    const chosen = options.buttons.indexOf(answer(options));
    return { response: chosen < 0 ? options.cancelId : chosen };
  };
  shell.showItemInFolder = (path) => dialogs.revealed.push(path);
}

export const editorArguments = (profile, paths = [], flags = []) => [
  ...rootFlags,
  `--user-data-dir=${profile}`,
  ...flags,
  ROOT,
  '--',
  ...paths,
];

export async function launchApp({ profile, paths, flags, answers = [], size, env }) {
  const app = await _electron.launch({
    executablePath: findElectron(),
    args: editorArguments(profile, paths, flags),
    env: { ...process.env, ...env },
  });
  await app.evaluate(standInForDialogs, answers);
  const page = await app.firstWindow();
  if (size)
    await app.evaluate(({ BrowserWindow }, wanted) => BrowserWindow.getAllWindows()[0].setContentSize(...wanted), size);
  return { app, page };
}
