import { noop } from 'es-toolkit';
import { expect, test } from 'vitest';
import { catalog } from '@/shaders/registry';
import { readProject } from '@/shared/format/project-file';
import { createMediaSource } from '../source';
import { SAMPLE_RATE } from '../types';
import { SoundMixer } from './mixer';
import { SoundCursor } from '../clips/sound-cursor';

const tone = (time: number) => 0.5 * Math.sin(2 * Math.PI * 443 * time);

/** One second of a tone, in blocks. `silent` channels come before it. */
function toneSource(sampleRate: number, silent = 0, after = 0) {
  const block = sampleRate / 50;
  const info = { sampleRate, channels: silent + 1 + after };
  async function* blocksFrom(time: number) {
    for (let first = Math.max(0, Math.floor(time * 50)) * block; first < sampleRate; first += block) {
      const channels = Array.from({ length: info.channels }, (_, channel) =>
        Float32Array.from({ length: block }, (_, at) => (channel === silent ? tone((first + at) / sampleRate) : 0)),
      );
      yield { time: first / sampleRate, sampleRate, channels };
    }
  }
  const openSound = () => new SoundCursor({ facts: [], info, duration: 1, blocksFrom });
  return createMediaSource({ info: { format: [], duration: 1, sound: info }, openSound, close: noop });
}

const SOURCES = { mono: toneSource(48_000), cd: toneSource(44_100), centre: toneSource(48_000, 2, 3) };
const mixer = () => new SoundMixer({ open: async ({ path }) => SOURCES[path] });
const layer = (path: keyof typeof SOURCES, fields = {}) => ({ source: { type: 'file', path }, ...fields });
const projectOf = (...layers: object[]) => readProject({ layers }, catalog);

/** The largest difference from a formula, over a tenth of a second on both sides. */
async function errorAt(time: number, expected: (time: number) => number, ...layers: object[]) {
  const sides = await mixer().mix(projectOf(...layers), Math.round(time * SAMPLE_RATE), SAMPLE_RATE / 10);
  const errors = sides.flatMap((side) => [...side].map((sample, at) => sample - expected(time + at / SAMPLE_RATE)));
  expect(errors).toHaveLength((2 * SAMPLE_RATE) / 10);
  return Math.max(...errors.map(Math.abs));
}

const fade = { keys: [0, 1].map((time) => ({ time, value: time })) };
const group = (fields: object, ...layers: object[]) => ({ source: { type: 'group', layers }, ...fields });

test.each<[string, number, (time: number) => number, ...object[]]>([
  ['mono reaches both sides at its own level', 0.3, tone, layer('mono')],
  ['44.1 kHz is resampled', 0.3, tone, layer('cd')],
  ['a centre channel is shared by both sides', 0.3, (t) => tone(t) * Math.SQRT1_2, layer('centre')],
  ['layers add', 0.3, (t) => 1.5 * tone(t), layer('mono'), layer('cd', { volume: 0.5 })],
  ['a layer starts on its sample', 1.95, (t) => (t < 2 ? 0 : tone(t - 2)), layer('mono', { start: 2 })],
  ['a layer ends at its out point', 0.45, (t) => (t < 0.5 ? tone(t) : 0), layer('mono', { out: 0.5 })],
  ['speed changes pitch', 0.2, (t) => tone(1.5 * t), layer('mono', { speed: 1.5 })],
  ['a loop starts again', 2.95, (t) => tone(t % 1), layer('mono', { loop: true })],
  ['volume keys travel with the layer', 1.4, (t) => tone(t - 1) * (t - 1), layer('mono', { start: 1, volume: fade })],
  ['mute and hiding silence', 0.3, () => 0, layer('mono', { muted: true }), layer('cd', { visible: false })],
  [
    'a group retimes its members',
    1.2,
    (t) => 0.5 * tone(2 * (t - 1) - 0.25),
    group({ start: 1, speed: 2, volume: 0.5 }, layer('mono', { start: 0.25 })),
  ],
])('%s', async (_title, time, expected, ...layers) => {
  expect(await errorAt(time, expected, ...layers)).toBeLessThan(0.001);
});

test('pieces mixed in any order join into the same sound', async () => {
  const [project, pieces] = [projectOf(layer('cd')), mixer()];
  const [whole] = await mixer().mix(project, 0, 40_000);
  for (const start of [30_000, 0, 1000, 2000, 20_000, 500]) {
    const [piece] = await pieces.mix(project, start, 1000);
    expect(piece).toHaveLength(1000);
    expect(Math.max(...piece.map((sample, at) => Math.abs(sample - whole[start + at]!)))).toBeLessThan(1e-6);
  }
});

test('a project has sound only when some of it can be heard', async () => {
  expect(await mixer().hasSound(projectOf(group({}, layer('mono'))))).toBe(true);
  expect(await mixer().hasSound(projectOf(group({ muted: true }, layer('mono'))))).toBe(false);
});
