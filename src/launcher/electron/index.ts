import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { announce, isRoot } from '../programs.ts';
import { downloadedFolder, downloadElectron } from './download.ts';
import { assembleElectron, canAssembleElectron } from './from-packages.ts';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const executableIn = (folder: string) => join(folder, EXECUTABLES[process.platform] ?? 'electron');

const assembledFolder = () =>
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'keystack', 'electron-41.1.0');

function findFolder(): string | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override) return [downloadedFolder(), assembledFolder()].find((each) => each && existsSync(executableIn(each)));
  if (existsSync(executableIn(override))) return override;
  throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${executableIn(override)}.`);
}

function obtainFolder(): string {
  announce('downloading Electron');
  const failure = downloadElectron();
  if (!failure) return downloadedFolder()!;
  const message = `Electron could not be downloaded: ${failure.cause}`;
  if (!canAssembleElectron()) throw new Error(`${message}\n${failure.advice}`);
  announce(message);
  announce('assembling Electron 41 from conda-forge and Debian packages');
  assembleElectron(assembledFolder());
  return assembledFolder();
}

/** Finds Electron, or gets it: the official download first, then Linux packages. */
export const ensureElectronFolder = (): string => findFolder() ?? obtainFolder();

/** The path of its executable. */
export const ensureElectron = (): string => executableIn(ensureElectronFolder());

/** Chromium refuses to start its sandbox as root. */
export const rootFlags = isRoot ? ['--no-sandbox'] : [];
