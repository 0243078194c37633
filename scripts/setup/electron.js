import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const DOWNLOAD_TIMEOUT_MS = 600_000;
const cacheHome = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
const assembledFolder = join(cacheHome, 'keystack', 'electron-41.1.0');
const packageFolder = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'));

/** The path of Electron's executable, or undefined when there is none yet. */
export function findElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return join(override, 'electron');
  const record = join(packageFolder(), 'path.txt');
  const downloaded = existsSync(record) ? [join(packageFolder(), 'dist', readFileSync(record, 'utf8'))] : [];
  return [...downloaded, join(assembledFolder, 'electron')].find(existsSync);
}

/** Finds Electron, or gets it: the official download first, then Linux packages. */
export async function ensureElectron() {
  const found = findElectron();
  if (found) return found;

  const { announce } = await import('./run.js');
  announce('downloading Electron');
  const download = spawnSync(process.execPath, [join(packageFolder(), 'install.js')], { timeout: DOWNLOAD_TIMEOUT_MS });
  if (download.status !== 0) {
    announce("Electron's download is out of reach; assembling Electron 41 from conda-forge and Debian packages");
    const { assembleElectron } = await import('./electron-from-packages.js');
    assembleElectron(assembledFolder);
  }
  return findElectron();
}

/** Chromium refuses to start its sandbox as root. */
export const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
