// The hidden folders that exports are written in. Each is named after its process, so that an abandoned one is known.
import { hash } from 'node:crypto';
import { existsSync, readlinkSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { attempt, noop } from 'es-toolkit';
import { errorCode } from '../files/system-errors';

const HOST_DIGITS = 8;

/** Computers and containers may share a folder, and a process's number means nothing to the others. */
function stagePrefix(): string {
  const container = attempt(() => readlinkSync('/proc/self/ns/pid'))[1] ?? '';
  return `.keystack-export-${hash('sha256', hostname() + container).slice(0, HOST_DIGITS)}-`;
}

const hasEnded = (pid: number) => errorCode(attempt(() => process.kill(pid, 0))[0]) === 'ESRCH';

/** Also clears away the stages of exports that were killed, and so could not. */
export async function createStage(folder: string): Promise<string> {
  const prefix = stagePrefix();
  const isAbandoned = (name: string) => name.startsWith(prefix) && hasEnded(parseInt(name.slice(prefix.length)));
  const abandoned = (await readdir(folder).catch(() => [])).filter(isAbandoned);
  await Promise.all(abandoned.map((name) => rm(join(folder, name), { recursive: true }).catch(noop)));
  return mkdtemp(join(folder, `${prefix}${process.pid}-`));
}

/** A folder and those above it, as far as they do not exist. */
export const missingFolders = (folder: string): string[] =>
  existsSync(folder) || dirname(folder) === folder ? [] : [folder, ...missingFolders(dirname(folder))];
