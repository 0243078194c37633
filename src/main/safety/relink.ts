import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from 'es-toolkit';
import { isHeldBack } from '../files/network';

const stepsOf = (path: string) => path.split(/[\\/]+/);

/** Disks differ in whether case matters, and in how they store accents. */
const looseName = (name: string) => name.normalize().toLowerCase();

function findWithin(folder: string, steps: readonly string[]): string | undefined {
  const [step, ...rest] = steps;
  if (step === undefined) return folder;
  const names = attempt(() => readdirSync(folder))[1] ?? [];
  const name = names.includes(step) ? step : names.find((each) => looseName(each) === looseName(step));
  return name && findWithin(join(folder, name), rest);
}

/** Where `lost` would be had it moved together with `moved`, which is now `found`; or else beside `found`. */
function findNeighbour(lost: string, moved: string, found: string): string | undefined {
  const [lostSteps, movedFolder] = [stepsOf(lost), stepsOf(moved).slice(0, -1)];
  const parting = movedFolder.findIndex((step, index) => step !== lostSteps[index]);
  const shared = parting < 0 ? movedFolder.length : parting;
  const ancestor = join(dirname(found), ...movedFolder.slice(shared).fill('..'));
  return findWithin(ancestor, lostSteps.slice(shared)) ?? findWithin(dirname(found), lostSteps.slice(-1));
}

/** New paths by old ones: for the file that the user found, and for every other missing file that is near it. */
export function relinkPaths(paths: readonly string[], moved: string, found: string): [string, string][] {
  const lost = paths.filter((path) => path !== moved && (isHeldBack(path) || !existsSync(path)));
  const neighbours = lost.map((path) => [path, findNeighbour(path, moved, found)] as const);
  return [[moved, found], ...neighbours.filter((pair): pair is [string, string] => pair[1] !== undefined)];
}
