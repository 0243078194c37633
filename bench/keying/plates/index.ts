// The set of test plates: two for each subject, and six with translucent things.
import { mkdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { sortBy } from 'es-toolkit';
import { createRandom } from '../../../e2e/support/random.js';
import { cached } from '../cache.ts';
import { between, over, type Layer, type Random } from './layer.ts';
import { writeCase, type Mixing } from './studio.ts';
import { frameSubject, matteOf, readSubject, type Subject } from './subject.ts';
import { glasses, motionBlur, smoke, veil } from './translucent.ts';

type Shot = { name: string; mixing: Mixing; isBlue?: boolean; draw: (random: Random) => Layer };

export const SOLID_PREFIX = 'solid-';

const GREENS = [
  [52, 165, 72],
  [38, 148, 84],
  [74, 182, 66],
  [46, 118, 58],
  [60, 170, 76],
  [44, 156, 62],
  [84, 160, 70],
  [34, 140, 60],
];
const BLUES = [
  [28, 78, 186],
  [36, 92, 190],
];

function listShots(photos: string[]): Shot[] {
  // Blue screens go to the least blue subjects, as they would on a set.
  const subjects = sortBy(photos.map(readSubject), ['blueness']);
  const cast = (index: number) => subjects[index % subjects.length]!;
  const wide = (subject: Subject, random: Random, across = between(random, 0.35, 0.65)) =>
    frameSubject(subject, between(random, 1, 1.2), across);
  const close = (subject: Subject, random: Random) =>
    frameSubject(subject, between(random, 1.6, 2), between(random, 0.35, 0.65));

  const solids = subjects.flatMap((subject, index): Shot[] => {
    const name = SOLID_PREFIX + parse(subject.photo).name;
    const mixings: Mixing[] = index % 2 ? ['light', 'display'] : ['display', 'light'];
    return [
      { name: `${name}-wide`, mixing: mixings[0]!, draw: (random) => wide(subject, random) },
      { name: `${name}-close`, mixing: mixings[1]!, isBlue: index < 2, draw: (random) => close(subject, random) },
    ];
  });
  return [
    ...solids,
    { name: 'smoke-alone', mixing: 'light', draw: (random) => smoke(random, 0.5) },
    {
      name: 'smoke-subject',
      mixing: 'display',
      draw: (random) => over(smoke(random, 0.4), wide(cast(2), random, 0.7)),
    },
    { name: 'veil', mixing: 'light', draw: (random) => over(veil(random, 0.5), wide(cast(3), random, 0.5)) },
    { name: 'glass', mixing: 'light', draw: glasses },
    { name: 'motion-swing', mixing: 'light', draw: (random) => motionBlur(wide(cast(4), random), 48, 6) },
    {
      name: 'motion-pan',
      mixing: 'display',
      isBlue: true,
      draw: (random) => motionBlur(wide(cast(0), random), 24, 24),
    },
  ];
}

/** Returns a folder of `<name>/plate.png` and `<name>/truth.png`. */
export function makePlates(photos: string[]): string {
  const ordered = photos.toSorted();
  return cached('plates', [import.meta.dirname, ...ordered, ...ordered.map(matteOf)], (folder) => {
    for (const [index, { name, mixing, isBlue, draw }] of listShots(ordered).entries()) {
      console.error(`Making ${name}`);
      const random = createRandom(name);
      const screens = isBlue ? BLUES : GREENS;
      const screen = screens[index % screens.length]!.map((byte) => byte * between(random, 0.95, 1.05));
      mkdirSync(join(folder, name));
      writeCase(join(folder, name), draw(random), { screen, mixing }, random);
    }
  });
}
