import { writeFileSync } from 'node:fs';
import { app } from 'electron';
import { attempt } from 'es-toolkit';

/** Asks bin/keystack.js to start again with software graphics. */
const EXIT_NO_WEBGL = 75;
const SOFTWARE_FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** The launcher hides Chromium's standard error and gives us another descriptor for our own messages. */
const launcherDescriptor = Number(process.env.KEYSTACK_MESSAGE_FD);
export const messageDescriptor = launcherDescriptor || 2;

/** Writes at once, since the app may exit next. A reader that has left, as `head` does, is no fault. */
const printerTo = (descriptor: number) => (text: string) => void attempt(() => writeFileSync(descriptor, text));

export const printOutput = printerTo(1);
export const printMessage = printerTo(messageDescriptor);

/** The user's own arguments, without Electron's flags and the app's folder. */
export function userArguments(argv = process.argv): string[] {
  const firstWord = argv.findIndex((argument, index) => index > 0 && !argument.startsWith('-'));
  // A launcher ends its flags with `--`. In a package, one that follows a word is the user's own.
  const separator = argv.indexOf('--');
  if (separator >= 0 && (!app.isPackaged || firstWord < 0 || separator < firstWord)) return argv.slice(separator + 1);
  return firstWord < 0 ? [] : argv.slice(app.isPackaged ? firstWord : firstWord + 1);
}

/** Must run before the app is ready. */
export function configureGraphics(): void {
  // Chromium blocks WebGL2 on software drivers, which is all that a machine with no GPU has.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.disableDomainBlockingFor3DAPIs();
}

/** Graphics are chosen before the app is ready, so falling back means starting again. False if that was tried. */
export function restartWithSoftwareGraphics(): boolean {
  if (app.commandLine.hasSwitch('enable-unsafe-swiftshader')) return false;
  if (!launcherDescriptor) app.relaunch({ args: [...SOFTWARE_FLAGS, ...process.argv.slice(1)] });
  app.exit(EXIT_NO_WEBGL);
  return true;
}
