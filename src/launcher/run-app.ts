import { spawn } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { LAUNCHER_VARIABLE, PIPE, type MessageDestination } from './contract.ts';

const KEPT_LOG_LENGTH = 8000;
/** A program that the editor opened may have inherited its pipes, and hold them long after it. */
const LONGEST_DRAIN_MS = 1000;

export interface Ending {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  /** Whether the app wrote a message of its own. */
  readonly hasSpoken: boolean;
  /** The end of Chromium's log. */
  readonly log: string;
}

/**
 * Runs the app once, and passes on what it prints. On Windows it is a windowed program, which has no console to write
 * to, and any signal would end it before it had cleaned up. So pipes do both jobs, on every system.
 */
export async function runApp(electron: string, args: string[], stop: AbortSignal): Promise<Ending> {
  const destination: MessageDestination = process.stderr.isTTY ? 'terminal' : 'stream';
  const app = spawn(electron, args, {
    env: {
      ...process.env,
      [LAUNCHER_VARIABLE]: destination,
      ELECTRON_RUN_AS_NODE: undefined,
      ELECTRON_NO_ATTACH_CONSOLE: '1',
    },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'overlapped'],
    // On Windows, Node otherwise has the system kill the app along with the launcher.
    detached: process.platform === 'win32',
  });
  const closePipes = () => app.stdio.forEach((pipe) => pipe?.destroy());
  const read = (pipe: (typeof PIPE)[keyof typeof PIPE], onText: (text: string) => void) =>
    (app.stdio[pipe] as Readable).setEncoding('utf8').on('data', onText);

  let [hasSpoken, log] = [false, ''];
  read(PIPE.output, (text) => process.stdout.write(text));
  read(PIPE.messages, (text) => {
    hasSpoken = true;
    process.stderr.write(text);
  });
  read(PIPE.chromiumLog, (text) => {
    log = (log + text).slice(-KEPT_LOG_LENGTH);
    if (process.env.KEYSTACK_DEBUG) process.stderr.write(text);
  });
  // The app may have ended by the time that it is told to.
  const lifeline = (app.stdio[PIPE.lifeline] as Writable).on('error', () => undefined);
  using _stopping = addAbortListener(stop, () => lifeline.write('stop'));
  app.on('exit', () => setTimeout(closePipes, LONGEST_DRAIN_MS).unref());

  await once(app, 'close');
  return { status: app.exitCode, signal: app.signalCode, hasSpoken, log };
}
