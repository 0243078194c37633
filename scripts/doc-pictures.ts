// Draws the before-and-after pictures of docs/effects.md.
//   node scripts/doc-pictures.ts SUBJECT BACKGROUND    (a green-screen still, and a photograph)
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { cubeText, shiftHsv } from '../e2e/engine/formulas.js';
import { fileLayer, LAUNCHER, writeProject } from '../e2e/support/command.js';

type Fields = Record<string, unknown>;
/** Gives the layers, with these effects on the one that shows them. */
type Scene = (effects: Fields[]) => Fields[];

const [subject, background] = process.argv.slice(2).map((path) => resolve(path));
if (!subject || !background) throw new Error('Give a green-screen still and a photograph.');
const [WIDTH, HEIGHT] = [960, 540];
using folder = mkdtempDisposableSync(join(tmpdir(), 'keystack-docs-'));
const keystack = (...args: string[]) =>
  execFileSync(process.execPath, [LAUNCHER, ...args, '--force'], { stdio: 'inherit' });

const keyed = join(folder.path, 'keyed.png');
keystack('key', subject, '-o', keyed);
writeFileSync(
  join(folder.path, 'look.cube'),
  cubeText(17, (rgb: number[]) => shiftHsv(rgb, -25, 1.3).map((value) => value ** 0.75)),
);

const photo: Scene = (effects) => [fileLayer(background, { effects })];
const over =
  (file: string, others: Fields[] = []): Scene =>
  (effects) => [...others, ...photo([]), fileLayer(file, { effects })];
const solid = (color: string, x: number) => ({
  source: { type: 'solid', color, width: 200, height: 300 },
  transform: { position: [x, 0] },
});
const swatches: Scene = (effects) => [
  {
    source: {
      type: 'group',
      layers: ['#661111', '#cc2222', '#ff7766', '#e0ac8c'].map((color, index) => solid(color, 200 * index - 300)),
    },
    effects,
  },
];
const hidden = (source: Fields) => [{ id: 'other', visible: false, source }];
const wired = (name: string) => ({ [name]: { layer: 'other' } });

/** By the effect's type. */
const EXAMPLES: Record<string, [scene: Scene, params?: Fields, wires?: Fields]> = {
  'screen-key': [over(subject)],
  'chroma-key': [over(subject), { threshold: 0.4, slope: 0.5 }],
  despill: [over(subject)],
  'luma-key': [over(keyed), { threshold: 0.3 }],
  'difference-key': [over(subject, hidden({ type: 'solid', color: '#3caa4c' })), { threshold: 0.2 }, wired('plate')],
  mask: [photo, { shape: 'ellipse', center: [480, 270], size: [700, 420], feather: 40 }],
  'refine-matte': [over(keyed), { choke: 10, feather: 12 }],
  'set-matte': [
    (effects) => [...hidden({ type: 'text', text: 'MATTE', size: 240 }), ...photo(effects)],
    {},
    wired('from'),
  ],
  hsv: [over(keyed), { hue: 120 }],
  'selective-hsv': [over(keyed), { hueCenter: 178, hue: 200 }],
  'hue-curves': [over(keyed), { saturation: [0.02, 0.5, 0.15, 0, 0.3, 0.5, 0.7, 0.5] }],
  curves: [photo, { master: [0, 0, 0.3, 0.18, 0.6, 0.75, 1, 1] }],
  levels: [photo, { inBlack: 0.1, inWhite: 0.8 }],
  'color-wheels': [photo, { liftTint: [-0.6, -0.2], gainTint: [0.5, 0.3] }],
  exposure: [photo, { exposure: 1 }],
  'white-balance': [photo, { temperature: 0.9 }],
  colorize: [photo],
  invert: [photo],
  lut: [photo, { file: 'look.cube' }],
  'palette-swap': [swatches, { from: ['#661111', '#cc2222', '#ff7766'], to: ['#112266', '#2255cc', '#77aaff'] }],
  blur: [photo, { radius: 16, holdEdges: true }],
  sharpen: [photo, { amount: 2.5, radius: 6 }],
  glow: [over(keyed), { intensity: 1.4 }],
  'drop-shadow': [over(keyed), { offset: [30, 20], opacity: 0.9 }],
  outline: [over(keyed), { width: 10 }],
  vignette: [photo, { amount: 0.9 }],
  grain: [photo, { amount: 0.7, size: 4 }],
  mix: [(effects) => [...hidden({ type: 'gradient' }), ...photo(effects)], { blend: 'screen' }, wired('with')],
  'light-wrap': [over(keyed), { amount: 1, radius: 40 }],
  'match-background': [over(keyed), { whites: 0.8, cast: 0.8 }],
};

const half = (layers: Fields[], side: number) => ({
  source: { type: 'group', layers },
  crop: { left: WIDTH / 2, right: WIDTH / 2 },
  transform: { position: [(side * WIDTH) / 2, 0] },
});

mkdirSync('docs/images/effects', { recursive: true });
for (const [type, [scene, params, inputs]] of Object.entries(EXAMPLES)) {
  const before = scene([]).filter(({ id }) => id === undefined);
  const layers = [half(before, -1), half(scene([{ type, params, inputs }]), 1)];
  const project = writeProject(join(folder.path, 'example.keystack'), {
    width: 2 * WIDTH,
    height: HEIGHT,
    background: '#1e1e1e',
    layers,
  });
  keystack('render', project, '--scale', '0.35', '--quality', '80', '-o', `docs/images/effects/${type}.webp`);
}
