import { parse } from 'node:path';
import { expect, keystack, test } from '../support/command.js';
import { ffmpeg, readSound } from '../support/ffmpeg.js';
import { writeChart } from './chart.js';

/** The left side beeps from 0.5 s, and the right from 1.5 s. */
const beep = (from) => `0.5*between(t\\,${from}\\,${from + 0.2})*cos(2*PI*1000*t)`;
const beeps = (rate) => `-f lavfi -i aevalsrc=${beep(0.5)}|${beep(1.5)}:s=${rate}:d=2`;

const SOUNDS = {
  'pcm.wav': '-c:a pcm_s24le',
  'float.wav': '-c:a pcm_f32le',
  'big-endian.aiff': '',
  'lame.mp3': '',
  'aac.m4a': '',
  'lossless.flac': '',
  'vorbis.ogg': '-c:a libvorbis',
  'speech.opus': '',
  'apple.m4a': '-c:a alac',
};

const CLIPS = {
  'h264-aac.mp4': '-c:v libx264 -preset veryfast',
  'h264-aac-late.ts': '-c:v libx264 -preset veryfast -c:a aac -output_ts_offset 100',
  'h264-ac3.mts': '-c:v libx264 -preset veryfast -c:a ac3',
  'vp9-opus.webm': '-deadline realtime -cpu-used 8',
  'hevc-aac.mov': '-c:v libx265 -preset ultrafast -x265-params log-level=none',
  'mjpeg-pcm.avi': '-c:v mjpeg -c:a pcm_s16le',
};

function expectBeep(file, channel, time) {
  const samples = readSound(file, channel);
  const start = samples.findIndex((sample) => Math.abs(sample) > 0.25);
  const middle = samples.subarray(start + 2400, start + 7200);
  expect.soft(Math.abs(start / 48_000 - time), `${file} starts on time`).toBeLessThan(0.003);
  expect.soft(Math.hypot(...middle) / Math.sqrt(middle.length), `${file} keeps its level`).toBeCloseTo(0.354, 1);
}

test('every kind of sound keeps its sides, level and timing, also after a seek', async ({ at }) => {
  for (const [name, options] of Object.entries(SOUNDS))
    ffmpeg([...`${beeps(44_100)} ${options}`.trim().split(' '), at(name)]);
  for (const [name, options] of Object.entries(CLIPS)) {
    writeChart(at(name), `-pix_fmt ${name.startsWith('mjpeg') ? 'yuvj420p' : 'yuv420p'} ${options}`, {
      frames: 50,
      before: beeps(48_000),
    });
  }
  const files = Object.keys({ ...SOUNDS, ...CLIPS }).map((name) => at(name));
  await keystack(['apply', ...files, '-o', at('{name}-whole.wav')]);
  await keystack(['apply', ...files, '--range', '1.2:2', '-o', at('{name}-end.wav')]);
  for (const { name } of files.map(parse)) {
    expectBeep(at(`${name}-whole.wav`), 0, 0.5);
    expectBeep(at(`${name}-whole.wav`), 1, 1.5);
    expectBeep(at(`${name}-end.wav`), 1, 0.3);
  }
});
