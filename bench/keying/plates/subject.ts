// Frames a photographed subject, and takes its old background out of its soft pixels.
import { join, parse } from 'node:path';
import { clamp, range, sumBy } from 'es-toolkit';
import { ffmpeg, readPixels } from '../../../e2e/support/ffmpeg.js';
import { blur, CHANNELS, divide, HEIGHT, multiply, planeOf, WIDTH, type Layer } from './layer.ts';

export type Subject = ReturnType<typeof readSubject>;

const HEADROOM = 20;

/** Labelled mattes stray by a level or two where the subject is plainly solid or absent. */
const toAlpha = (level: number) => clamp((255 * level - 2.5) / 250, 0, 1);

export const matteOf = (photo: string) => join(parse(photo).dir, `${parse(photo).name}.alpha.png`);

export function readSubject(photo: string) {
  const [{ data: colours }, { data: matte, width, height }] = [readPixels(photo), readPixels(matteOf(photo))];
  const solid = range(width * height).filter((at) => toAlpha(matte[4 * at]! / 255) === 1);
  if (solid.length === 0) throw new Error(`${matteOf(photo)} marks nothing as solid.`);
  const columns = Uint32Array.from(solid, (at) => at % width).sort();
  return {
    photo,
    width,
    height,
    top: solid[0]! / width,
    bottom: solid.at(-1)! / width,
    middle: columns[columns.length >> 1]!,
    isCutAtLeft: columns[0] === 0,
    isCutAtRight: columns.at(-1) === width - 1,
    blueness: sumBy(solid, (at) => Math.max(0, colours[4 * at + 2]! - colours[4 * at + 1]!)) / solid.length,
  };
}

/** One step of blur fusion: Forte and Pitié, "Approximate Fast Foreground Colour Estimation", 2021. */
function estimateForeground(photo: Layer, guess: Layer['colour'], radius: number): Layer['colour'] {
  const { alpha } = photo;
  // Squared weights favour the purest pixels on each side.
  const [subjectMean, backgroundMean] = [alpha, alpha.map((cover) => 1 - cover)].map((share) => {
    const weight = multiply(share, share);
    const total = blur(weight, radius);
    return (plane: Float32Array) => divide(blur(multiply(plane, weight), radius), total);
  });
  return photo.colour.map((seen, c) => {
    const [front, back] = [subjectMean!(guess[c]!), backgroundMean!(seen)];
    return alpha.map((a, at) => clamp(front[at]! + a * (seen[at]! - a * front[at]! - (1 - a) * back[at]!), 0, 1));
  });
}

/** `zoom` is the subject's height and `across` the place of its middle, as shares of the frame. */
export function frameSubject(subject: Subject, zoom: number, across: number): Layer {
  // Enlarging would make edges softer than a camera's.
  const scale = Math.min(1, (zoom * HEIGHT) / (subject.bottom - subject.top));
  const [width, height] = [Math.round(scale * subject.width), Math.round(scale * subject.height)];
  // Where the photograph cuts the subject, the frame must too.
  let left = Math.round(across * WIDTH - scale * subject.middle);
  if (subject.isCutAtRight) left = Math.max(left, WIDTH - width);
  if (subject.isCutAtLeft) left = Math.min(left, 0);
  const top = Math.max(Math.round(HEADROOM - scale * subject.top), HEIGHT - height);

  const place = (file: string, channels: number[]) => {
    const resize = `format=rgb24,scale=${width}:${height}:flags=area+accurate_rnd+full_chroma_int+full_chroma_inp`;
    const bytes = ffmpeg(['-i', file, '-vf', resize, '-pix_fmt', 'rgb24', '-f', 'rawvideo', '-']);
    const indexOf = (x: number, y: number) => clamp(y - top, 0, height - 1) * width + clamp(x - left, 0, width - 1);
    return channels.map((c) => planeOf((x, y) => bytes[3 * indexOf(x, y) + c]! / 255));
  };
  const inPhoto = planeOf((x, y) => Number(x >= left && x < left + width && y >= top));
  const photo = {
    colour: place(subject.photo, CHANNELS),
    alpha: multiply(place(matteOf(subject.photo), [0])[0]!.map(toAlpha), inPhoto),
  };
  return {
    ...photo,
    colour: [12, 2].reduce((guess, radius) => estimateForeground(photo, guess, radius), photo.colour),
  };
}
