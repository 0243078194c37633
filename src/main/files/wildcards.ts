// Windows' shells pass `*` and `?` on as they were typed.
import { existsSync, globSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { compareNames } from '@/shared/sequences';

const WILDCARD = /[*?]/;

/** The folder above the first wildcard is taken as it is, since its name may hold brackets or braces. */
function matchesOf(folder: string, pattern = ''): string[] {
  if (WILDCARD.test(folder) && dirname(folder) !== folder && !existsSync(folder))
    return matchesOf(dirname(folder), join(basename(folder), pattern));
  const matches = globSync(pattern.replace(/[[(]/g, '[$&]'), { cwd: folder });
  return matches.sort(compareNames).map((match) => join(folder, match));
}

/** A file that has the very name wins. A pattern that matches nothing is kept, to be reported as missing. */
export const expandWildcards = (typedPaths: readonly string[]): string[] =>
  typedPaths.flatMap((typed) => {
    const matches = WILDCARD.test(typed) && !existsSync(typed) ? matchesOf(typed) : [];
    return matches.length > 0 ? matches : [typed];
  });
