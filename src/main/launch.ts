// How the app was started: its arguments, where its messages go, and when its launcher wants it to stop.
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { isatty } from 'node:tty';
import { app } from 'electron';
import { attempt, noop } from 'es-toolkit';
import { LAUNCHER_VARIABLE, PIPE, STOP_SIGNALS, type MessageDestination } from '@/launcher/contract';

const destination = process.env[LAUNCHER_VARIABLE] as MessageDestination | undefined;
// A program that the app opens has no launcher of its own.
delete process.env[LAUNCHER_VARIABLE];

export const hasLauncher = destination !== undefined;
export const hasTerminal = hasLauncher ? destination === 'terminal' : isatty(2);

/** Writes at once, since the app may exit next. A reader that has left, as `head` does, is no fault. */
const printerTo = (descriptor: number) => (text: string) => void attempt(() => writeFileSync(descriptor, text));

export const printOutput = printerTo(PIPE.output);
export const printMessage = printerTo(hasLauncher ? PIPE.messages : 2);

const lifeline = hasLauncher ? new Socket({ fd: PIPE.lifeline, readable: true, writable: false }) : undefined;

/** Settles when the launcher is told to stop, or is killed. With no launcher it never does. */
const launcherLeft = new Promise<unknown>((resolve) => {
  lifeline?.on('error', noop).on('close', resolve).on('data', resolve);
});

/** Whether the launcher was killed. */
export const isOrphaned = (): boolean => lifeline?.destroyed ?? false;

/** Settles on a signal or when the launcher leaves. Must follow `ready`, when Chromium installs handlers of its own. */
export const stopRequest = (): Promise<void> =>
  new Promise((resolve) => {
    void launcherLeft.then(() => resolve());
    for (const signal of STOP_SIGNALS) {
      // Node takes a signal back only for its first listener.
      process.removeAllListeners(signal);
      process.on(signal, () => resolve());
    }
  });

/** The user's own arguments, without Electron's flags and the app's folder. */
export function userArguments(argv = process.argv): string[] {
  const firstWord = argv.findIndex((argument, index) => index > 0 && !argument.startsWith('-'));
  // A launcher ends its flags with `--`. In a package, one that follows a word is the user's own.
  const separator = argv.indexOf('--');
  if (separator >= 0 && (!app.isPackaged || firstWord < 0 || separator < firstWord)) return argv.slice(separator + 1);
  return firstWord < 0 ? [] : argv.slice(app.isPackaged ? firstWord : firstWord + 1);
}
