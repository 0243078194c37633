import { noop, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { catalog } from '@/shaders/registry';
import { parseProject, readProject } from '@/shared/format/project-file';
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
  const openSound = () => new SoundCursor({ ...info, role: {}, duration: 1, blocksFrom });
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
  ['a layer is whole until just before its out point', 0.395, tone, layer('mono', { out: 0.5 })],
  ['a layer is silent from just after its out point', 0.505, () => 0, layer('mono', { out: 0.5 })],
  ['a mix just under full scale is untouched', 0.3, (t) => 1.999 * tone(t), layer('mono', { volume: 1.999 })],
  ['a loud mix is turned down, and keeps its shape', 0.3, (t) => 1.94 * tone(t), layer('mono', { volume: 5 })],
  ['pitch may follow speed', 0.2, (t) => tone(1.5 * t), layer('mono', { speed: 1.5, keepsPitch: false })],
  ['a loop starts again', 2.95, (t) => tone(t % 1), layer('mono', { loop: true })],
  ['volume keys travel with the layer', 1.4, (t) => tone(t - 1) * (t - 1), layer('mono', { start: 1, volume: fade })],
  ['mute and hiding silence', 0.3, () => 0, layer('mono', { muted: true }), layer('cd', { visible: false })],
  [
    'a group retimes its members',
    1.2,
    (t) => 0.5 * tone(2 * (t - 1) - 0.25),
    group({ start: 1, speed: 2, volume: 0.5 }, layer('mono', { start: 0.25, keepsPitch: false })),
  ],
])('%s', async (_title, time, expected, ...layers) => {
  expect(await errorAt(time, expected, ...layers)).toBeLessThan(0.001);
});

const leftOf = async (seconds: number, ...layers: object[]) =>
  (await mixer().mix(projectOf(...layers), 0, seconds * SAMPLE_RATE))[0];
const largest = (values: Float32Array) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
const difference = (a: Float32Array, b: Float32Array) => largest(a.map((sample, at) => sample - b[at]!));

/** The amplitude of one frequency, over 20 ms. */
function levelOf(sound: Float32Array, hertz: number, start: number) {
  const part = sound.subarray(start, start + 960);
  const along = (wave) =>
    part.reduce((sum, value, at) => sum + value * wave((2 * Math.PI * hertz * at) / SAMPLE_RATE), 0);
  return Math.hypot(along(Math.sin), along(Math.cos)) / 480;
}

test.each([
  ['resampled', { volume: fade }],
  ['limited', { volume: { keys: [0, 1.9, 2, 2.01].map((time, at) => ({ time, value: [1, 3, 9, 1][at] })) } }],
  ['sped up', { speed: 1.7 }],
  ['slowed far down', { speed: 0.2 }],
])('pieces of %s sound, mixed in any order, join into the same sound', async (_kind, fields) => {
  const looping = layer('cd', { loop: true, ...fields });
  const [project, pieces, whole] = [projectOf(looping), mixer(), await leftOf(5, looping)];
  expect(largest(whole)).toBeLessThanOrEqual(1);
  for (const start of [200_000, 95_501, 0, 1000, 2000, 99_000, 500]) {
    const [piece] = await pieces.mix(project, start, 1000);
    expect(piece).toHaveLength(1000);
    expect(difference(piece, whole.subarray(start))).toBeLessThan(1e-6);
  }
});

test.each([0.3, 0.75, 1.5, 4])('at speed %d a tone keeps its pitch and a steady level', async (speed) => {
  const sound = await leftOf(5, layer('mono', { speed, loop: true }));
  const levels = range(24_000, 230_000, 480).map((start) => levelOf(sound, 443, start));
  expect(Math.min(...levels)).toBeGreaterThan(0.44);
  expect(Math.max(...levels)).toBeLessThan(0.56);
});

test.each([0.5, 2])('at speed %d a sound ends when its picture does', async (speed) => {
  const sound = await leftOf(3, layer('mono', { speed, out: 3 }));
  expect(Math.abs(sound.findLastIndex((sample) => sample > 0.25) / SAMPLE_RATE - 1 / speed)).toBeLessThan(0.025);
});

test.each([1, 1.5])('splitting and grouping change no sample at speed %d', async (speed) => {
  const piece = (fields) => layer('mono', { loop: true, speed, ...fields });
  const whole = await leftOf(3, piece({}));
  const split = await leftOf(3, piece({ out: 0.7 }), piece({ in: 0.7, out: 0.701 }), piece({ in: 0.701 }));
  expect(difference(whole, split)).toBeLessThan(1e-6);
  expect(difference(whole, await leftOf(3, group({ speed: 0.7 }, piece({ speed: speed / 0.7 }))))).toBeLessThan(1e-6);
});

test('a jump cut from a crest to a trough is no steeper than the tone', async () => {
  const cut = 100.25 / 443;
  const start = -50.5 / 443;
  const sound = await leftOf(0.5, layer('mono', { out: cut }), layer('mono', { start, in: cut - start }));
  expect(difference(sound.subarray(1), sound)).toBeLessThan((1.05 * Math.PI * 443) / SAMPLE_RATE);
});

test('in a format 1 project, pitch still follows speed', async () => {
  const project = parseProject(
    JSON.stringify({ format: 'keystack', version: 1, layers: [group({ speed: 2 }, layer('mono'))] }),
    catalog,
  );
  expect(levelOf((await mixer().mix(project, 4800, 960))[0], 886, 0)).toBeCloseTo(0.5, 1);
});

test('a project has sound only when some of it can be heard', async () => {
  expect(await mixer().hasSound(projectOf(group({}, layer('mono'))))).toBe(true);
  expect(await mixer().hasSound(projectOf(group({ muted: true }, layer('mono'))))).toBe(false);
});
