// What the launcher and the app agree on. The app also follows it when the desktop starts it with no launcher.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** `noWebGl` asks the launcher to start again with software graphics. */
export const EXIT = { success: 0, failure: 1, usage: 2, noWebGl: 75 } as const;

export const SOFTWARE_GRAPHICS_SWITCH = 'enable-unsafe-swiftshader';
export const SOFTWARE_GRAPHICS_FLAGS = ['--use-angle=swiftshader', `--${SOFTWARE_GRAPHICS_SWITCH}`];

/** Set for the app by the launcher, to where the launcher's own standard error leads. */
export const LAUNCHER_VARIABLE = 'KEYSTACK_LAUNCHER';
export type MessageDestination = 'terminal' | 'stream';

/** The app's pipes to the launcher. */
export const PIPE = {
  output: 1,
  chromiumLog: 2,
  messages: 3,
  /** The launcher writes to it to stop the app. It closes only when the launcher is killed, which stops the app too. */
  lifeline: 4,
} as const;

export const STOP_SIGNALS = ['SIGINT', 'SIGBREAK', 'SIGTERM', 'SIGHUP'] as const;

/** These stay commands beside a file or a folder of the same name. */
const COMMANDS = ['render', 'apply', 'key', 'effects', 'help'];

/** An option or a mistyped command is for the command line to explain. Anything else is for the editor to open. */
export const isCommand = ([firstWord = '']: readonly string[]): boolean =>
  COMMANDS.includes(firstWord) || (/^[\w-]+$/.test(firstWord) && !existsSync(firstWord));

/** Chromium locks its profile, so each command has one of its own and any number can go at once. */
export const createProfile = (): string => mkdtempSync(join(tmpdir(), 'keystack-'));

export function removeProfile(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 20 });
  } catch {
    // Windows keeps a file that is still open, and that is no reason to fail a finished command.
  }
}
