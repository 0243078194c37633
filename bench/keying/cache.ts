import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

const ROOT = join(tmpdir(), 'keystack-keying');

const filesIn = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/** A folder that `fill` makes once for the contents of `inputs`, which should include the code that does the work. */
export function cached(label: string, inputs: string[], fill: (folder: string) => void): string {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(basename(file)).update(readFileSync(file));
  const folder = join(ROOT, `${label}-${hash.digest('hex').slice(0, 12)}`);
  if (!existsSync(folder)) {
    mkdirSync(ROOT, { recursive: true });
    const unfinished = mkdtempSync(join(ROOT, 'making-'));
    fill(unfinished);
    renameSync(unfinished, folder);
  }
  return folder;
}
