import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { noop } from 'es-toolkit';
import { Interruption, rethrowInterruption } from '@/shared/errors';
import { locate, type Tool } from './locate';

/** Containers alone: no playlist, pattern or device, which could name other files or addresses. */
const CONTAINERS = [
  ...['mov', 'matroska', 'avi', 'mpegts', 'mpeg', 'mxf', 'asf', 'flv', 'ogg', 'dv', 'ivf', 'yuv4mpegpipe'],
  ...['wav', 'w64', 'aiff', 'caf', 'au', 'mp3', 'aac', 'flac', 'ac3', 'eac3', 'amr', 'wv'],
];

/** The `file:` prefix keeps any name from being read as an option or a protocol. */
const localFile = (path: string): string => `file:${path}`;

export const inputArguments = (path: string, isSalvaged = false): string[] => [
  ...(isSalvaged ? ['-fflags', '+discardcorrupt'] : []),
  ...['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS.join()],
  ...['-i', localFile(path)],
];

/** FFmpeg's exit status after a signal that it could catch. */
const SIGNALLED = 255;

function failureOf(status: number | null, signal: NodeJS.Signals | null, lastLine: string): Error {
  if (signal === 'SIGKILL') return new Interruption('FFmpeg failed: it was killed, as happens when memory runs out.');
  if (signal || status === SIGNALLED)
    return new Interruption(`FFmpeg failed: it was stopped by ${signal ?? 'a signal'}.`);
  return new Error(`FFmpeg failed: ${lastLine || `it ended with status ${status}.`}`);
}

const running = new Set<Child>();
process.on('exit', () => running.forEach((child) => child.stop()));

/** One run of FFmpeg or FFprobe, with no shell. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Rejects with the program's last words, unless it succeeded. */
  readonly finished: Promise<void>;

  constructor(tool: Tool, args: readonly (string | number)[], onLogLine: (line: string) => void = noop) {
    const env = { ...process.env, AV_LOG_FORCE_NOCOLOR: '1', FFREPORT: undefined };
    this.process = spawn(locate(tool), ['-hide_banner', ...args.map(String)], { env, windowsHide: true });
    running.add(this);
    let lastLine = '';
    createInterface({ input: this.process.stderr }).on('line', (line) => onLogLine((lastLine = line)));
    // A write to a program that has ended fails, and `finished` says why.
    this.process.stdin.on('error', noop);
    this.finished = new Promise<void>((resolve, reject) => {
      this.process.on('error', reject);
      this.process.on('close', (status, signal) =>
        status === 0 ? resolve() : reject(failureOf(status, signal, lastLine)),
      );
    }).finally(() => running.delete(this));
    this.finished.catch(noop);
  }

  /** All that the program prints. */
  async output(): Promise<string> {
    const [printed] = await Promise.all([text(this.process.stdout), this.finished]);
    return printed;
  }

  /** Its output in pieces of one size; only the last may be shorter. The program waits while nobody reads. */
  async *pieces(size: number): AsyncGenerator<Uint8Array<ArrayBuffer>, void> {
    let [piece, filled] = [new Uint8Array(size), 0];
    for await (const chunk of this.process.stdout as AsyncIterable<Buffer>) {
      for (let taken = 0; taken < chunk.length;) {
        const count = chunk.copy(piece, filled, taken);
        taken += count;
        filled += count;
        if (filled < size) continue;
        yield piece;
        [piece, filled] = [new Uint8Array(size), 0];
      }
    }
    await this.finished.catch(rethrowInterruption);
    if (filled > 0) yield piece.slice(0, filled);
  }

  stop(): void {
    this.process.kill('SIGKILL');
    this.process.stdout.destroy();
  }
}
