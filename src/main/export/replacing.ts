// Windows refuses to replace a file that a player holds open, and to move one that a virus scanner is reading.
import { existsSync, renameSync } from 'node:fs';
import { format, parse } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../files/system-errors';

const IN_USE_CODES = ['EPERM', 'EACCES', 'EBUSY'];
/** Long enough for a scanner or a thumbnail to let go. A player will not. */
const RETRY_DELAYS_MS = [50, 100, 200, 400, 800, 1600];

function tryRenaming(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (IN_USE_CODES.includes(errorCode(error) ?? '')) return false;
    throw error;
  }
}

function spareName(path: string, isTaken: (path: string) => boolean): string {
  const { dir, name, ext } = parse(path);
  for (let number = 2; ; number++) {
    const spare = format({ dir, name: `${name} (${number})`, ext });
    if (!existsSync(spare) && !isTaken(spare)) return spare;
  }
}

/** Moves a file over `destination`, or beside it if that stays in use. The first try is made before any wait. */
export async function replaceOrKeepBeside(
  file: string,
  destination: string,
  isTaken: (path: string) => boolean,
): Promise<string> {
  if (tryRenaming(file, destination)) return destination;
  for (const delay of RETRY_DELAYS_MS) {
    await sleep(delay);
    if (tryRenaming(file, destination)) return destination;
  }
  const spare = spareName(destination, isTaken);
  renameSync(file, spare);
  return spare;
}
