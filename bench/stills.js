// Stills through the command line, beside ImageMagick, and how the time grows with the work.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, range } from 'es-toolkit';
import { hasProgram } from '../scripts/setup/run.js';
import { at, photo, spriteFolder } from './footage.js';
import { keystack, rounded, time } from './measure.js';

const RUNS = 3;
const SPRITES = 200;
const medianTime = (command) => rounded(median(range(RUNS).map(() => time(command))));

function recolour(job, files) {
  mkdirSync(at('recoloured'), { recursive: true });
  const mogrify = ['mogrify', '-path', at('recoloured'), '-modulate', '100,100,166.67', ...files];
  return {
    job,
    keystack: medianTime(keystack('apply', ...files, '-e', 'hsv:hue=120', '-o', at('recoloured/{name}.png'))),
    mogrify: hasProgram('mogrify') ? medianTime(mogrify) : undefined,
  };
}

function render(job, layers) {
  writeFileSync(at('still.keystack'), JSON.stringify({ format: 'keystack', version: 1, layers }));
  return { job, keystack: medianTime(keystack('render', at('still.keystack'), '-o', at('still.jpg'))) };
}

export function benchStills() {
  const spritesOf = (side) =>
    readdirSync(spriteFolder(SPRITES, side)).map((name) => join(spriteFolder(SPRITES, side), name));
  const sprites = spritesOf(128);
  const onPhoto = (effects) => [{ source: { type: 'file', path: photo() }, effects }];
  const scattered = (index) => ({
    source: { type: 'file', path: sprites[index % SPRITES] },
    transform: { position: [((index * 97) % 1800) - 900, ((index * 61) % 1000) - 500] },
  });
  console.table([
    recolour('one 1080p PNG', [photo()]),
    ...[128, 256, 512].map((side) => recolour(`${SPRITES} sprites of ${side} px`, spritesOf(side))),
    ...[20, 200].map((count) => render(`${count} layers`, range(count).map(scattered))),
    ...[20, 200].map((count) =>
      render(`${count} nodes`, onPhoto(range(count).map(() => ({ type: 'hsv', params: { hue: 1 } })))),
    ),
    ...[4, 40, 400].map((radius) =>
      render(`blur of radius ${radius}`, onPhoto([{ type: 'blur', params: { radius } }])),
    ),
  ]);
}
