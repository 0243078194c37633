// Makes keying plates with known mattes from cut-outs, in the layout that a scorer reads.
//   node bench/keying/plates.ts CUTOUTS OUT FIRST_SEED COUNT    (CUTOUTS holds <name>/truth.png)
import { globSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { clamp, range } from 'es-toolkit';
import { ffmpeg } from '../../e2e/support/ffmpeg.js';
import { createRandom } from '../../e2e/support/random.js';

type Random = () => number;
type Recipe = ReturnType<typeof drawRecipe>;

const SCREENS = [
  [50, 165, 70],
  [36, 146, 88],
  [78, 178, 62],
  [44, 120, 56],
  [30, 80, 186],
  [40, 96, 180],
  [24, 190, 70],
  [100, 170, 60],
];
const GAMMA = 2.2;
const FRAMES = 5;
const raw = (format: string, { width, height }: { width: number; height: number }) => [
  '-f',
  'rawvideo',
  '-pix_fmt',
  format,
  '-s',
  `${width}x${height}`,
];

function drawRecipe(random: Random) {
  const between = (low: number, high: number) => low + (high - low) * random();
  const width = [640, 960, 960, 1280][Math.floor(random() * 4)]!;
  return {
    size: { width, height: (width * 9) / 16 },
    isFlipped: random() < 0.5,
    screen: SCREENS[Math.floor(random() * SCREENS.length)]!.map((byte) => Math.round(byte * between(0.9, 1.1))),
    mix: random() < 0.5 ? 'linear' : 'display',
    uneven: between(0.3, 1),
    folds: between(0, 1.2),
    shadow: random() < 0.4 ? between(0.1, 0.35) : 0,
    spill: between(0.1, 0.55),
    noise: between(0.7, 2),
    crf: Math.round(between(16, 24)),
  };
}

/** The screen's light at a place from 0 to 1 each way: a vignette, a slope, a hot spot, a drifting tint and folds. */
function screenLight({ screen, uneven, folds }: Recipe, random: Random) {
  const signed = () => 2 * random() - 1;
  const [slopeX, slopeY, spotX, spotY] = [signed(), signed(), random(), random()];
  const tints = screen.map(() => ({ x: signed(), y: signed() }));
  const waves = range(6).map(() => ({ across: 15 + 70 * random(), down: 5 * signed(), phase: 7 * random() }));
  return (u: number, v: number) => {
    const [x, y] = [u - 0.5, v - 0.5];
    const spot = Math.exp(-((u - spotX) ** 2 + (v - spotY) ** 2 / 3) / 0.04);
    const fold = waves.reduce((sum, { across, down, phase }) => sum + Math.sin(across * u + down * v + phase), 0);
    const level = Math.exp(
      uneven * (0.4 * (slopeX * x + slopeY * y) - 1.2 * (x * x + y * y) + 0.4 * spot) + 0.04 * folds * fold,
    );
    return screen.map(
      (byte, c) => (byte / 255) ** GAMMA * level * (1 + 0.2 * uneven * (tints[c]!.x * x + tints[c]!.y * y)),
    );
  };
}

function shoot(truth: Uint8Array, recipe: Recipe, random: Random): Float32Array {
  const { size, mix, shadow, spill } = recipe;
  const softAlpha = (share: number) =>
    ffmpeg(
      [
        ...raw('rgba', size),
        '-i',
        '-',
        '-vf',
        `alphaextract,gblur=sigma=${share * size.width}:steps=3`,
        ...raw('gray', size),
        '-',
      ],
      truth,
    );
  const [rim, wide] = [softAlpha(0.008), softAlpha(0.04)];
  const lightAt = screenLight(recipe, random);
  const power = mix === 'linear' ? 1 : 1 / GAMMA;
  const shadowShift = Math.round(0.06 * size.width);
  const plate = new Float32Array(rim.length * 3);
  for (let at = 0; at < rim.length; at++) {
    const [x, y] = [at % size.width, Math.floor(at / size.width)];
    const screen = lightAt(x / size.width, y / size.height);
    const shade = 1 - (shadow * wide[at - Math.min(x, shadowShift)]!) / 255;
    const subject = [0, 1, 2].map((c) => (truth[4 * at + c]! / 255) ** GAMMA);
    const albedo = 0.02 + 0.2126 * subject[0]! + 0.7152 * subject[1]! + 0.0722 * subject[2]!;
    const caught = spill * albedo * (0.4 + 0.9 * (1 - rim[at]! / 255) + 1.1 * (1 - wide[at]! / 255));
    const alpha = truth[4 * at + 3]! / 255;
    for (let c = 0; c < 3; c++) {
      const mixed = alpha * (subject[c]! + caught * screen[c]!) ** power + (1 - alpha) * (screen[c]! * shade) ** power;
      plate[3 * at + c] = 255 * mixed ** (1 / (power * GAMMA));
    }
  }
  return plate;
}

function film(plate: Float32Array, { size, noise, crf }: Recipe, random: Random, path: string): void {
  const frames = new Uint8Array(plate.length * FRAMES);
  for (let at = 0; at < frames.length; at++) {
    frames[at] = clamp(Math.round(plate[at % plate.length]! + 4 * noise * (random() - random())), 0, 255);
  }
  const encoding = [
    '-vf',
    'scale=out_color_matrix=bt709:flags=accurate_rnd',
    '-pix_fmt',
    'yuv420p',
    '-colorspace',
    'bt709',
    '-crf',
    crf,
  ];
  const clip = ffmpeg([...raw('rgb24', size), '-i', '-', ...encoding, '-f', 'h264', '-'], frames);
  ffmpeg(
    [
      '-i',
      '-',
      '-vf',
      `select=eq(n\\,${FRAMES - 1})`,
      '-sws_flags',
      'accurate_rnd+full_chroma_int',
      '-frames:v',
      1,
      path,
    ],
    clip,
  );
}

const [cutouts, out, firstSeed, count] = process.argv.slice(2);
if (!cutouts || !out || !count) throw new Error('Give CUTOUTS, OUT, FIRST_SEED and COUNT.');
const names = globSync('*/truth.png', { cwd: cutouts }).map(dirname).sort();
for (const seed of range(Number(firstSeed), Number(firstSeed) + Number(count))) {
  const [name, random] = [names[seed % names.length]!, createRandom(seed)];
  const recipe = drawRecipe(random);
  const folder = join(out, `${name}-${seed}`);
  mkdirSync(folder, { recursive: true });
  const resize = `scale=${recipe.size.width}:${recipe.size.height}:flags=area${recipe.isFlipped ? ',hflip' : ''}`;
  const filters = `format=gbrap16le,premultiply=inplace=1,${resize},unpremultiply=inplace=1`;
  const truth = ffmpeg(['-i', join(cutouts, name, 'truth.png'), '-vf', filters, ...raw('rgba', recipe.size), '-']);
  ffmpeg([...raw('rgba', recipe.size), '-i', '-', join(folder, 'truth.png')], truth);
  film(shoot(truth, recipe, random), recipe, random, join(folder, 'plate.png'));
  writeFileSync(join(folder, 'recipe.json'), JSON.stringify(recipe));
}
