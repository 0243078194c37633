// How the app was started: its arguments, and where its messages go.
import { writeFileSync } from 'node:fs';
import { app } from 'electron';
import { attempt } from 'es-toolkit';

/** The launcher hides Chromium's standard error and gives us another descriptor for our own messages. */
const launcherDescriptor = Number(process.env.KEYSTACK_MESSAGE_FD);
export const hasLauncher = launcherDescriptor > 0;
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
