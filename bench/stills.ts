// Stills through the command line, beside ImageMagick, and how the time grows with the work.
import { globSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { median, range } from 'es-toolkit';
import { fileLayer, writeProject } from '../e2e/support/command.js';
import { hasProgram } from '../src/launcher/programs.ts';
import { at, photo, spriteFolder } from './footage.ts';
import { keystack, rounded, time, type Command, type Fields } from './measure.ts';

const RUNS = 3;
const SPRITES = 200;
const medianTime = (command: Command) => rounded(median(range(RUNS).map(() => time(command))));

function recolour(job: string, files: string[]) {
  mkdirSync(at('recoloured'), { recursive: true });
  const mogrify = ['mogrify', '-path', at('recoloured'), '-modulate', '100,100,166.67', ...files];
  return {
    job,
    keystack: medianTime(keystack('apply', ...files, '-e', 'hsv:hue=120', '-o', at('recoloured/{name}.png'))),
    mogrify: hasProgram('mogrify') ? medianTime(mogrify) : undefined,
  };
}

function render(job: string, layers: Fields[]) {
  writeProject(at('still.keystack'), { layers });
  return { job, keystack: medianTime(keystack('render', at('still.keystack'), '-o', at('still.jpg'))) };
}

export function benchStills(): void {
  const spritesOf = (side: number) => globSync(join(spriteFolder(SPRITES, side), '*.png')).sort();
  const sprites = spritesOf(128);
  const onPhoto = (effects: Fields[]) => [fileLayer(photo(), { effects })];
  const scattered = (index: number) =>
    fileLayer(sprites[index % SPRITES], {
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
