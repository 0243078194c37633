import { readdirSync } from 'node:fs';
import { app } from 'electron';
import { attempt } from 'es-toolkit';

const namesIn = (folder: string) => attempt(() => readdirSync(folder))[1] ?? [];

/** The device files of the open drivers, of NVIDIA's own, and of a Windows host. */
const hasLinuxGpu = () =>
  namesIn('/dev/dri').some((name) => name.startsWith('renderD')) ||
  namesIn('/dev').some((name) => /^(nvidia\d|dxg)/.test(name));

/**
 * With no GPU, Chromium would compose the whole window through software OpenGL for every picture. Its own software
 * compositor repaints only what changed, at a quarter of the cost. This must run before the app is ready.
 */
export function chooseCompositor(): void {
  const isSoftware =
    app.commandLine.hasSwitch('enable-unsafe-swiftshader') || (process.platform === 'linux' && !hasLinuxGpu());
  if (isSoftware) app.commandLine.appendSwitch('disable-gpu-compositing');
}
