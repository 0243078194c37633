// Starts the real editor. Only the system's own dialogs are stood in for.
import { resolve } from 'node:path';
import { _electron } from '@playwright/test';
import { ensureElectron, rootFlags } from '../../../src/launcher/electron/index.ts';

const ROOT = resolve(import.meta.dirname, '../../..');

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
    executablePath: ensureElectron(),
    args: ['--require', resolve(import.meta.dirname, 'dialogs.cjs'), ...editorArguments(profile, paths, flags)],
    env: { ...process.env, KEYSTACK_CACHE: resolve(profile, 'cache'), ...env, DIALOG_ANSWERS: JSON.stringify(answers) },
  });
  const page = await app.firstWindow();
  if (size)
    await app.evaluate(({ BrowserWindow }, wanted) => BrowserWindow.getAllWindows()[0].setContentSize(...wanted), size);
  return { app, page };
}
