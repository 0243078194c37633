// The keystack command: finds Electron, picks the flags that Chromium reads before any of the app runs, and starts it.
import { basename, resolve } from 'node:path';
import { messageOf } from '../shared/errors.ts';
import { createProfile, EXIT, isCommand, removeProfile, SOFTWARE_GRAPHICS_FLAGS, STOP_SIGNALS } from './contract.ts';
import { explainCrash, hasCrashed } from './crashes.ts';
import { ensureElectron, rootFlags } from './electron/index.ts';
import { runApp } from './run-app.ts';

const appFolder = resolve(import.meta.dirname, '../..');
/** In a desktop package this runs on the app's own program, which loads its archive unasked. */
const isPackaged = basename(appFolder) === 'app.asar';

/** The launcher removes it, since Chromium writes there until its last moment, and may crash. */
function temporaryProfileFlag(): string {
  const folder = createProfile();
  process.on('exit', () => removeProfile(folder));
  return `--user-data-dir=${folder}`;
}

function abortOnSignals(): AbortSignal {
  const stopper = new AbortController();
  for (const signal of STOP_SIGNALS) process.on(signal, () => stopper.abort());
  return stopper.signal;
}

async function launch(args: string[]): Promise<number> {
  const electron = isPackaged ? process.execPath : ensureElectron();
  const stop = abortOnSignals();
  const isHeadless = isCommand(args) && process.platform === 'linux';
  const flags = [
    ...rootFlags,
    ...(isCommand(args) ? [temporaryProfileFlag()] : []),
    ...(isHeadless ? ['--ozone-platform=headless'] : []),
  ];
  const app = isPackaged ? [] : [appFolder];

  for (const graphicsFlags of [isHeadless ? ['--use-angle=gl-egl'] : [], SOFTWARE_GRAPHICS_FLAGS]) {
    const ending = await runApp(electron, [...flags, ...graphicsFlags, ...app, '--', ...args], stop);
    if (ending.status === EXIT.noWebGl) continue;
    if (hasCrashed(ending)) throw new Error(stop.aborted ? 'stopped.' : explainCrash(ending, electron));
    return ending.status ?? EXIT.failure;
  }
  throw new Error('WebGL2 could not be started, on the GPU or in software.');
}

// A reader that has left, as `head` does, is no fault.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

launch(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error) => {
    console.error(`keystack: ${messageOf(error)}`);
    process.exitCode = EXIT.failure;
  },
);
