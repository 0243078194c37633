// Tunes other keyers against a plate's truth, which no user could do.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { groupBy, minBy, range, sortBy } from 'es-toolkit';
import { readPng } from '../../../e2e/support/command.js';
import { createRandom } from '../../../e2e/support/random.js';
import { cached } from '../cache.ts';
import { errorOf, type Measure, type Picture, type Sample } from '../errors.ts';
import { blender } from './blender.ts';
import { chromakey, colorkey } from './ffmpeg.ts';
import { preparePlate, saturate, type Plate, type Variant } from './plate.ts';
import { createSearch } from './search.ts';

export type BestPeers = Record<Measure, { name: string; error: number }>;
type Entry = Variant & { name: string; settings: number[] };

const PEERS = { blender, chromakey, colorkey };
const LEAST_STARTS = 5;

/** Each round takes the leading searches further, on more pixels. */
const ROUNDS = [
  { perPeer: Infinity, inAll: Infinity, pixels: 1500, tries: 100 },
  { perPeer: 3, inAll: Infinity, pixels: 4000, tries: 200 },
  { perPeer: 2, inAll: 2, pixels: 16_000, tries: 150 },
];

/** Error gathers in soft pixels, and wherever a plain colour difference key goes wrong. */
function importanceOf({ colours, starts, screen, primary, secondary }: Plate, truth: Picture): Float32Array {
  const excess = (from: Float32Array, at: number) => from[at + primary]! - (from[at]! + from[at + secondary]!) / 2;
  return Float32Array.from(starts, (start, at) => {
    const alpha = truth.data[4 * at + 3]! / 255;
    const miss = alpha - saturate(1 - excess(colours, start) / excess(screen, 0));
    return 0.02 + (alpha > 0 && alpha < 1 ? 0.3 : 0) + 3 * miss ** 2;
  });
}

/** Takes a pixel at each equal step of summed importance, which covers the picture evenly. */
function samplePixels(importance: Float32Array, count: number, random: () => number): Sample {
  const interval = importance.reduce((sum, value) => sum + value) / count;
  const places: number[] = [];
  let sum = 0;
  let next = interval * random();
  importance.forEach((value, at) => {
    for (sum += value; next < sum; next = interval * (places.length + random())) places.push(at);
  });
  return { places: Int32Array.from(places), weights: Float32Array.from(places, (at) => interval / importance[at]!) };
}

function drawEntries(plate: Plate): Entry[] {
  const random = createRandom('starts');
  return Object.entries(PEERS).flatMap(([name, variantsFor]) => {
    const variants = variantsFor(plate);
    return range(Math.max(variants.length, LEAST_STARTS)).map((index) => {
      const variant = variants[index % variants.length]!;
      return { ...variant, name, settings: range(variant.size).map(() => 0.25 + 0.5 * random()) };
    });
  });
}

/** Leaves each entry at the best settings that it reached, and returns the winner's error on the whole plate. */
function tune(entries: Entry[], measure: Measure, truth: Picture, samples: Sample[]) {
  const random = createRandom(measure);
  let field = entries.map((entry) => ({ entry, error: Infinity, advance: createSearch(entry.settings, random) }));
  for (const [round, { perPeer, inAll, tries }] of ROUNDS.entries()) {
    const leaders = Object.values(groupBy(field, ({ entry }) => entry.name)).flatMap((own) => own.slice(0, perPeer));
    field = sortBy(leaders, ['error']).slice(0, inAll);
    for (const search of field) {
      const loss = (settings: number[]) => errorOf(measure, search.entry.configure(settings), truth, samples[round]);
      ({ settings: search.entry.settings, error: search.error } = search.advance(loss, tries));
    }
    field = sortBy(field, ['error']);
  }
  const finalists = field.map(({ entry: { name, configure, settings } }) => ({
    name,
    error: errorOf(measure, configure(settings), truth),
  }));
  return minBy(finalists, ({ error }) => error)!;
}

/** The lowest errors that any peer reaches on the case in a folder. */
export function tunePeers(folder: string): BestPeers {
  const [platePath, truthPath] = [join(folder, 'plate.png'), join(folder, 'truth.png')];
  const code = [import.meta.dirname, join(import.meta.dirname, '../errors.ts')];
  const results = cached('peers', [...code, platePath, truthPath], (output) => {
    console.error(`Tuning peers on ${basename(folder)}`);
    const truth = readPng(truthPath);
    const plate = preparePlate(readPng(platePath), truth);
    const importance = importanceOf(plate, truth);
    const samples = ROUNDS.map(({ pixels }) => samplePixels(importance, pixels, createRandom(pixels)));
    const entries = drawEntries(plate);
    // Alpha goes first, since a good matte is a good start for the composite.
    const errors: BestPeers = {
      alpha: tune(entries, 'alpha', truth, samples),
      composite: tune(entries, 'composite', truth, samples),
    };
    writeFileSync(join(output, 'errors.json'), JSON.stringify(errors));
  });
  return JSON.parse(readFileSync(join(results, 'errors.json'), 'utf8')) as BestPeers;
}
