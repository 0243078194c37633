import { readdirSync } from 'node:fs';
import { app } from 'electron';
import { attempt } from 'es-toolkit';
import { EXIT, SOFTWARE_GRAPHICS_FLAGS, SOFTWARE_GRAPHICS_SWITCH } from '@/launcher/contract';
import { hasLauncher } from './launch';

const namesIn = (folder: string) => attempt(() => readdirSync(folder))[1] ?? [];

/** The device files of the open drivers, of NVIDIA's own, and of a Windows host. */
const hasLinuxGpu = () =>
  namesIn('/dev/dri').some((name) => name.startsWith('renderD')) ||
  namesIn('/dev').some((name) => /^(nvidia\d|dxg)/.test(name));

const hasFallenBack = () => app.commandLine.hasSwitch(SOFTWARE_GRAPHICS_SWITCH);

/** Must run before the app is ready. */
export function configureGraphics(): void {
  const isLinuxWithoutGpu = process.platform === 'linux' && !hasLinuxGpu();
  // Chromium's blocklist holds Mesa's software driver, which is all that such a machine has. Elsewhere it keeps us
  // from drivers that crash or draw wrongly.
  if (isLinuxWithoutGpu) app.commandLine.appendSwitch('ignore-gpu-blocklist');
  // Chromium would compose the whole window through software OpenGL for every picture. Its own software compositor
  // repaints only what changed, at a quarter of the cost.
  if (isLinuxWithoutGpu || hasFallenBack()) app.commandLine.appendSwitch('disable-gpu-compositing');
  app.disableDomainBlockingFor3DAPIs();
}

/** Graphics are chosen before the app is ready, so falling back means starting again. False if that was tried. */
export function restartWithSoftwareGraphics(): boolean {
  if (hasFallenBack()) return false;
  if (!hasLauncher) app.relaunch({ args: [...SOFTWARE_GRAPHICS_FLAGS, ...process.argv.slice(1)] });
  app.exit(EXIT.noWebGl);
  return true;
}
