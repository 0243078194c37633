// Puts a layer before an unevenly lit screen, and films it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { ffmpeg } from '../../../e2e/support/ffmpeg.js';
import { between, blur, HEIGHT, planeOf, WIDTH, type Layer, type Plane, type Random } from './layer.ts';
import { createNoise } from './noise.ts';

export type Mixing = 'light' | 'display';
export type Setup = { screen: number[]; mixing: Mixing };

const GAMMA = 2.2;
const FRAMES = 5;
const SHADOW_SHIFT = 58;

const toLight = (value: number) => value ** GAMMA;

/** In linear light: a vignette, a slope, a hot spot, folds and a drifting tint. */
function lightScreen(screen: number[], random: Random): Plane[] {
  const signed = () => between(random, -1, 1);
  const [uneven, creased] = [between(random, 0.4, 0.9), 1.2 * random() ** 2];
  const [slopeX, slopeY, spotX, spotY] = [signed(), signed(), signed() / 2, signed() / 2];
  const folds = createNoise(random, 3);
  const centred = (valueAt: (u: number, v: number) => number) =>
    planeOf((x, y) => valueAt(x / WIDTH - 0.5, y / HEIGHT - 0.5));
  const level = centred((u, v) => {
    const spot = Math.exp(-((u - spotX) ** 2 + (v - spotY) ** 2 / 3) / 0.04);
    const lamps = 0.6 * (slopeX * u + slopeY * v) - 1.4 * (u * u + v * v) + 0.4 * spot;
    return Math.exp(uneven * lamps + 0.7 * creased * (folds(14 * u + v, 2 * v) - 0.5));
  });
  return screen.map((byte) => {
    const [base, driftX, driftY] = [toLight(byte / 255), signed(), signed()];
    return centred((u, v) => 1 + 0.6 * uneven * (driftX * u + driftY * v)).map((tint, at) => base * tint * level[at]!);
  });
}

function shoot({ colour, alpha }: Layer, { screen, mixing }: Setup, random: Random): Plane[] {
  const [spill, shadow] = [0.3 + 0.3 * random() ** 4, random() < 0.3 ? between(random, 0.2, 0.3) : 0];
  const [near, wide] = [blur(alpha, 8), blur(alpha, 38)];
  const [red, green, blue] = colour.map((plane) => plane.map(toLight)) as [Plane, Plane, Plane];
  // Pale surfaces return more of the screen's light, and those near the outline see more of it.
  const caught = planeOf((_x, _y, at) => {
    const albedo = 0.02 + 0.2126 * red[at]! + 0.7152 * green[at]! + 0.0722 * blue[at]!;
    return spill * albedo * (0.3 + (1 - near[at]!) + 1.1 * (1 - wide[at]!));
  });
  const shade = planeOf((x, _y, at) => 1 - shadow * wide[at - Math.min(x, SHADOW_SHIFT)]!);
  const power = mixing === 'light' ? 1 : 1 / GAMMA;
  return lightScreen(screen, random).map((backdrop, c) => {
    const subject = [red, green, blue][c]!;
    return alpha.map((cover, at) => {
      const [front, back] = [subject[at]! + caught[at]! * backdrop[at]!, backdrop[at]! * shade[at]!];
      return (cover * front ** power + (1 - cover) * back ** power) ** (1 / (power * GAMMA));
    });
  });
}

function interleave(planes: Plane[], noise = () => 0): Uint8ClampedArray {
  const bytes = new Uint8ClampedArray(WIDTH * HEIGHT * planes.length);
  planes.forEach((plane, c) => plane.forEach((value, at) => (bytes[at * planes.length + c] = 255 * value + noise())));
  return bytes;
}

/** The last frame of a short clip, so that the plate has been through prediction as most frames have. */
function film(scene: Plane[], random: Random, path: string): void {
  const [grain, crf] = [4 * (0.8 + 1.2 * random() ** 2), Math.round(between(random, 16, 24))];
  const frames = Array.from({ length: FRAMES }, () => interleave(scene, () => grain * (random() - random())));
  const input = `-f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -i -`;
  const yuv = '-vf scale=out_color_matrix=bt709:flags=accurate_rnd -pix_fmt yuv420p -colorspace bt709';
  // With several threads, x264's output depends on the number of cores.
  const encoding = `${input} ${yuv} -threads 1 -crf ${crf} -f h264 -`;
  const clip = ffmpeg(encoding.split(' '), Buffer.concat(frames.map(({ buffer }) => Buffer.from(buffer))));
  const decoding = `-i - -vf select=eq(n\\,${FRAMES - 1}) -sws_flags accurate_rnd+full_chroma_int -frames:v 1`;
  ffmpeg([...decoding.split(' '), path], clip);
}

export function writeCase(folder: string, truth: Layer, setup: Setup, random: Random): void {
  const colour = truth.colour.map((plane) => plane.map((value, at) => (truth.alpha[at]! > 0 ? value : 0)));
  const data = interleave([...colour, truth.alpha]);
  writeFileSync(join(folder, 'truth.png'), encode({ width: WIDTH, height: HEIGHT, data }));
  film(shoot(truth, setup, random), random, join(folder, 'plate.png'));
}
