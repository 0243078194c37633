// A sample of the random projects and edits that the unit tests plan, drawn and mixed by the real engine.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chunk, mean } from 'es-toolkit';
import * as fc from 'fast-check';
import { runnerImport } from 'vite';
import { expect, keystack, readPng, test } from '../support/command.js';
import { ffmpeg, readSound } from '../support/ffmpeg.js';
import { premultiplied } from './pictures.js';

const SOURCE = resolve(import.meta.dirname, '../../src');
const load = async (path) => (await runnerImport(`${SOURCE}/${path}`, { resolve: { alias: { '@': SOURCE } } })).module;
const COUNT = Number(process.env.EDIT_SAMPLES ?? 8);

/** A group with a picture of its own resamples its members twice, so their edges may differ by a little. */
const TOLERANCE = { meanLevels: 0.5, sound: 0.02 };

function writeMedia(at) {
  const smooth = (size) => `nullsrc=s=${size}:r=10:d=2,format=gbrp,geq=r=X*5:g=Y*6:b=N*12`;
  const tone = ['-f', 'lavfi', '-i', 'aevalsrc=0.1*sin(2*PI*20*t):s=48000:d=2.5'];
  ffmpeg([
    '-f',
    'lavfi',
    '-i',
    smooth('48x32'),
    ...tone,
    '-t',
    2,
    '-c:v',
    'libx264',
    '-pix_fmt',
    'yuv444p',
    '-c:a',
    'pcm_s16le',
    at('clip.mov'),
  ]);
  ffmpeg(['-f', 'lavfi', '-i', smooth('40x40'), '-frames:v', 1, at('still.png')]);
  ffmpeg([...tone, at('music.wav')]);
}

test('structural edits keep the frames and the sound that are exported', async ({ at }) => {
  test.setTimeout(COUNT * 30_000);
  const [{ projects }, { applyStep, steps }] = [
    await load('testing/random-projects.ts'),
    await load('testing/structural-edits.ts'),
  ];
  writeMedia(at);
  const hasGroup = ({ layers }) => layers.some(({ source }) => source.type === 'group');
  const trials = fc.tuple(projects.filter(hasGroup), fc.array(steps, { minLength: 12, maxLength: 12 }));
  const cases = await fc.sample(trials, { seed: 1, numRuns: COUNT });
  expect(cases).toHaveLength(COUNT);

  async function render(name, project) {
    writeFileSync(at(`${name}.keystack`), JSON.stringify({ format: 'keystack', version: 2, ...project }));
    const run = (...args) => keystack(['render', at(`${name}.keystack`), '--variant', 'Other', '-o', ...args]);
    await Promise.all([run(at(`${name}.png`), '--sheet'), run(at(`${name}.wav`))]);
    return { sheet: readPng(at(`${name}.png`)), sound: readSound(at(`${name}.wav`)) };
  }

  for (const [index, [project, list]] of cases.entries()) {
    const edited = list.reduce((now, step) => {
      const result = applyStep(now, step);
      return result.warnings.length === 0 ? result.edited : now;
    }, project);
    expect(edited).not.toEqual(project);
    const [before, after] = [await render(`${index}-before`, project), await render(`${index}-after`, edited)];
    const levelsOf = ({ data }) =>
      chunk([...data], 4).flatMap((pixel) => premultiplied(pixel.map((byte) => byte / 255)));
    const [was, is] = [levelsOf(before.sheet), levelsOf(after.sheet)];
    expect([is.length, after.sound.length]).toEqual([was.length, before.sound.length]);
    expect
      .soft(255 * mean(was.map((level, at) => Math.abs(level - is[at]))), `picture ${index}`)
      .toBeLessThan(TOLERANCE.meanLevels);
    const worst = before.sound.reduce((most, sample, at) => Math.max(most, Math.abs(sample - after.sound[at])), 0);
    expect.soft(worst, `sound ${index}`).toBeLessThan(TOLERANCE.sound);
  }
});
