// The official Electron, which its npm package downloads on request.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { shellWord } from '../programs.ts';

const TIMEOUT_MINUTES = 10;
const ADVICE =
  'Check the network and the free disk space, and try again. Behind a proxy, set HTTPS_PROXY and ' +
  'ELECTRON_GET_USE_PROXY=1. Or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron.';

export interface DownloadFailure {
  readonly cause: string;
  readonly advice: string;
}

const packageFolder = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'));

/** The installer writes `path.txt` last, so half a download does not count. */
export const downloadedFolder = (): string | undefined =>
  existsSync(join(packageFolder(), 'path.txt')) ? join(packageFolder(), 'dist') : undefined;

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export function downloadElectron(): DownloadFailure | undefined {
  const installer = join(packageFolder(), 'install.js');
  // As after `sudo npm install -g`.
  if (!isWritable(packageFolder())) {
    return {
      cause: `you may not write to ${packageFolder()}`,
      advice: `Run:\n\n  sudo ${shellWord(process.execPath)} ${shellWord(installer)}\n`,
    };
  }
  const { status, signal, error, stderr } = spawnSync(process.execPath, [installer], {
    encoding: 'utf8',
    timeout: TIMEOUT_MINUTES * 60_000,
  });
  if (status === 0) return undefined;
  const isLate = (error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT';
  const cause = isLate
    ? `it took over ${TIMEOUT_MINUTES} minutes`
    : (error?.message ?? /^\w*Error\b.*?: (.+)/m.exec(stderr)?.[1] ?? `its installer ended with ${signal ?? status}`);
  return { cause, advice: ADVICE };
}
