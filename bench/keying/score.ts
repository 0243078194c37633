// Scores Screen Key, on its defaults, against peers that are tuned for each plate.
import { copyFileSync, existsSync, globSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { meanBy } from 'es-toolkit';
import { readPng } from '../../e2e/support/command.js';
import { keystack, rounded, run } from '../measure.ts';
import { errorOf, keyerOf, MEASURES, type Measure } from './errors.ts';
import { tunePeers } from './peers/index.ts';
import { makePlates, SOLID_PREFIX } from './plates/index.ts';
import { matteOf } from './plates/subject.ts';

const USAGE = `Usage: npm run score-key -- PHOTO...   each NAME.jpg beside its matte, NAME.alpha.png
       npm run score-key -- FOLDER     which holds NAME/plate.png and NAME/truth.png`;

const casesIn = (cwd: string) => globSync('*/truth.png', { cwd }).map(dirname).sort();

function keyAndScore(folder: string) {
  const names = casesIn(folder);
  using work = mkdtempDisposableSync(join(tmpdir(), 'keystack-keyed-'));
  // A batch names its outputs after its inputs, so those must differ.
  const copyOf = (name: string) => join(work.path, `${name}.plate.png`);
  for (const name of names) copyFileSync(join(folder, name, 'plate.png'), copyOf(name));
  run(keystack('key', ...names.map(copyOf), '-o', join(work.path, '{name}.keyed.png')));

  return names.map((name) => {
    const keyed = keyerOf(readPng(join(work.path, `${name}.plate.keyed.png`)));
    const truth = readPng(join(folder, name, 'truth.png'));
    const peers = tunePeers(join(folder, name));
    const compare = (measure: Measure) => ({
      ours: errorOf(measure, keyed, truth),
      peer: peers[measure].error,
      peerName: peers[measure].name,
    });
    return { name, alpha: compare('alpha'), composite: compare('composite') };
  });
}

function report(scores: ReturnType<typeof keyAndScore>, measure: Measure): void {
  const row = (group: typeof scores) => {
    const meanOf = (who: 'ours' | 'peer') => meanBy(group, (score) => score[measure][who]);
    const [ours, peer] = [meanOf('ours'), meanOf('peer')];
    return { 'Screen Key': rounded(ours), 'best peer': rounded(peer), ratio: rounded(ours / peer, 3) };
  };
  const solids = scores.filter(({ name }) => name.startsWith(SOLID_PREFIX));
  console.log(`The ${measure} error`);
  console.table({
    ...Object.fromEntries(scores.map((score) => [score.name, { ...row([score]), peer: score[measure].peerName }])),
    'mean of all': row(scores),
    ...(solids.length > 0 && { 'mean of solid': row(solids) }),
  });
}

const paths = process.argv.slice(2);
const isFolder = paths.length === 1 && casesIn(paths[0]!).length > 0;
const missing = isFolder ? undefined : paths.flatMap((path) => [path, matteOf(path)]).find((path) => !existsSync(path));
if (paths.length === 0 || missing) {
  console.error(missing ? `${missing} is missing.\n${USAGE}` : USAGE);
  process.exit(2);
}
const folder = isFolder ? paths[0]! : makePlates(paths);
const scores = keyAndScore(folder);
console.log(`The plates are in ${folder}`);
for (const measure of MEASURES) report(scores, measure);
