// Small media in flat, known colours.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { ffmpeg } from '../../support/ffmpeg.js';

export const SIZE = { width: 320, height: 180 };
export const GREEN = [40, 180, 70];
export const RED = [200, 60, 40];
export const BLUE = [30, 60, 160];

export const hex = (color) => `#${Buffer.from(color).toString('hex')}`;

/** `colorAt(x, y)` gives RGB or RGBA. */
function paint(colorAt, { width, height }) {
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let index = 0; index < width * height; index++)
    data.set(colorAt(index % width, Math.floor(index / width)), index * 4);
  return data;
}

export function writePicture(path, colorAt, size = SIZE) {
  writeFileSync(path, encode({ ...size, data: paint(colorAt, size) }));
  return path;
}

/** At 10 frames a second. `colorAt(x, y, frame)` gives RGB, and `sound` is an FFmpeg expression of the time `t`. */
export function writeClip(path, colorAt, { seconds = 2, sound, size = SIZE } = {}) {
  const frames = Array.from({ length: seconds * 10 }, (_, frame) => paint((x, y) => colorAt(x, y, frame), size));
  const picture = `-f rawvideo -pix_fmt rgba -s ${size.width}x${size.height} -r 10 -i -`.split(' ');
  const tone = sound ? ['-f', 'lavfi', '-i', `aevalsrc='${sound}':s=48000:d=${seconds}`] : [];
  const coding = '-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p -crf 8 -preset ultrafast'.split(
    ' ',
  );
  ffmpeg([...picture, ...tone, ...coding, path], Buffer.concat(frames));
  return path;
}

export const TONE = '0.5*sin(2*PI*440*t)';

export const isInSubject = (x, y) => Math.abs(x - 160) < 40 && Math.abs(y - 90) < 40;
/** A red square in the middle of a green screen. */
export const onGreen = (x, y) => (isInSubject(x, y) ? RED : GREEN);

/** A grey that tells its frame's number. */
export const greyOfFrame = (frame) => Array(3).fill(30 + frame * 10);
export const countingClip = (path, options) => writeClip(path, (_x, _y, frame) => greyOfFrame(frame), options);

/** The root mean square of some seconds of 48 kHz sound. */
export function loudness(samples, from, to) {
  const part = samples.subarray(from * 48_000, to * 48_000);
  return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0) / part.length);
}
