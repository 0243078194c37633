// `..` leads out of where a link points, not out of the folder that holds the link. `node:path` does not know that.
import { realpathSync } from 'node:fs';
import { dirname, join, parse, resolve, sep } from 'node:path';
import { attempt } from 'es-toolkit';
import { isHeldBack } from './network';

/** A path that does not exist stays as it is. */
export const withoutLinks = (path: string): string =>
  (isHeldBack(path) ? undefined : attempt(() => realpathSync(path))[1]) ?? path;

/** As `resolve`, but finds the file that the system would. */
export function resolveThroughLinks(folder: string, path: string): string {
  const { root } = parse(path);
  const steps = path.slice(root.length).split(sep === '/' ? '/' : /[\\/]/);
  return steps.reduce(
    (at, step) => (step === '..' ? dirname(withoutLinks(at)) : join(at, step)),
    resolve(folder, root),
  );
}

export const resolveTyped = (path: string): string => resolveThroughLinks(process.cwd(), path);
