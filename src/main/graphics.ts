import { readdirSync } from 'node:fs';
import { app } from 'electron';
import { attempt } from 'es-toolkit';
import { hasLauncher } from './launch';

/** Asks bin/keystack.js to start again with software graphics. */
const EXIT_NO_WEBGL = 75;
const SOFTWARE_FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

const namesIn = (folder: string) => attempt(() => readdirSync(folder))[1] ?? [];

/** The device files of the open drivers, of NVIDIA's own, and of a Windows host. */
const hasLinuxGpu = () =>
  namesIn('/dev/dri').some((name) => name.startsWith('renderD')) ||
  namesIn('/dev').some((name) => /^(nvidia\d|dxg)/.test(name));

/**
 * With no GPU, Chromium would compose the whole window through software OpenGL for every picture. Its own software
 * compositor repaints only what changed, at a quarter of the cost.
 */
function chooseCompositor(): void {
  const isSoftware =
    app.commandLine.hasSwitch('enable-unsafe-swiftshader') || (process.platform === 'linux' && !hasLinuxGpu());
  if (isSoftware) app.commandLine.appendSwitch('disable-gpu-compositing');
}

/** Must run before the app is ready. */
export function configureGraphics(): void {
  // Chromium blocks WebGL2 on software drivers, which is all that a machine with no GPU has.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.disableDomainBlockingFor3DAPIs();
  chooseCompositor();
}

/** Graphics are chosen before the app is ready, so falling back means starting again. False if that was tried. */
export function restartWithSoftwareGraphics(): boolean {
  if (app.commandLine.hasSwitch('enable-unsafe-swiftshader')) return false;
  if (!hasLauncher) app.relaunch({ args: [...SOFTWARE_FLAGS, ...process.argv.slice(1)] });
  app.exit(EXIT_NO_WEBGL);
  return true;
}
