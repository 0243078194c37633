import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import {
  attempt,
  expect,
  fileLayer,
  finish,
  keystack,
  readPng,
  start,
  test,
  writeProject,
} from '../support/command.js';
import { expectChart, frameNumberOf, writeBytes, writeChart } from './chart.js';

const red = (fields) => ({ source: { type: 'solid', color: '#ff0000' }, ...fields });
const SMALL = { width: 16, height: 16 };

async function expectFailure(args, status, cause) {
  const result = await attempt(args);
  expect.soft(result, args.join(' ')).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(cause) });
  expect.soft(result.stderr).not.toMatch(/^\s+at /m);
}

test('a mistake in the command exits with 2 and says what to change', async ({ at }) => {
  const [input, output] = [writeChart(at('in.png')), at('out.png')];
  await expectFailure(['rendr'], 2, /Did you mean render/);
  await expectFailure(['apply', input], 2, /--output/);
  await expectFailure(['apply', input, '-o', at('out.avi')], 2, /out\.avi.*must end in/);
  await expectFailure(['apply', input, '-o', output, '-e', 'hsv:hue=red'], 2, /hue=red/);
  await expectFailure(['apply', input, '-o', output, '--time', '0,1'], 2, /\{time\}/);
  await expectFailure(['apply', input, input, '-o', at('{name}-2.png')], 2, /several results/);
  expect(readdirSync(at('.'))).toEqual(['in.png']);
});

test('effects lists each effect with its parameters', async () => {
  expect((await keystack(['effects'])).stdout).toMatch(/hsv: hue, saturation, value/);
  expect((await keystack(['effects', 'hsv'])).stdout).toMatch(/saturation +0 to 3 +1 /);
});

test('a file is replaced only with --force, and an input never, by any path', async ({ at }) => {
  mkdirSync(at('shot'));
  const input = writeChart(at('shot/0001.png'));
  const original = readFileSync(input);
  linkSync(input, at('hard.png'));
  symlinkSync(at('shot'), at('linked'));
  await expectFailure(['apply', input, '-o', at('hard.png'), '--force'], 1, /one of the inputs/);
  await expectFailure(['apply', at('shot'), '-o', at('linked/0001.png'), '--force'], 1, /one of the inputs/);
  expect(readFileSync(input)).toEqual(original);

  const older = writeBytes(at('older.png'), 'older');
  await expectFailure(['apply', input, '-o', older], 1, /older\.png.*--force/);
  expect(readFileSync(older, 'utf8')).toBe('older');
  await keystack(['apply', input, '-o', older, '--force']);
  expectChart(readPng(older), 'the new file');
});

test('one bad input among several leaves nothing, not even the new folder', async ({ at }) => {
  const inputs = [writeChart(at('good.png')), writeBytes(at('bad.png'), 'Not a picture.')];
  await expectFailure(['apply', ...inputs, '-o', at('new/deep/{name}.png')], 1, /bad\.png/);
  expect(existsSync(at('new'))).toBe(false);
});

test('wildcards that no shell has expanded find their files', async ({ at }) => {
  mkdirSync(at('sprites'));
  for (const name of ['a.png', 'b.png', 'c.jpg']) writeChart(at(`sprites/${name}`));
  await keystack(['apply', at('sprites/*.png'), '-o', at('out/{name}.png')]);
  expect(readdirSync(at('out'))).toEqual(['a.png', 'b.png']);
  await expectFailure(['apply', at('sprites/*.png'), '-o', at('one.png')], 2, /several inputs need/);
  await expectFailure(['apply', at('sprites/*.gif'), '-o', at('one.png')], 1, /\*\.gif: there is no such file/);
});

test('an export refuses to run with media missing', async ({ at }) => {
  const project = writeProject(at('a.keystack'), { ...SMALL, layers: [fileLayer('gone.mp4')] });
  await expectFailure(['render', project, '-o', at('out.png')], 1, /gone\.mp4: there is no such file/);
  await expectFailure(['render', project, '-o', at('out.wav')], 1, /gone\.mp4: there is no such file/);
});

test('a signal stops an export, and the older file stays whole', async ({ at }) => {
  const project = writeProject(at('long.keystack'), { ...SMALL, duration: 80_000, layers: [red()] });
  const older = writeBytes(at('out.mp4'), 'older');
  mkdirSync(at('tmp'));
  const child = start(['render', project, '-o', older, '--force'], { TMPDIR: at('tmp') });
  await expect.poll(() => readdirSync(at('.')).length).toBe(4);
  child.kill('SIGINT');
  expect(await finish(child)).toMatchObject({ status: 1, stderr: 'keystack: stopped; nothing was written.\n' });
  expect(readdirSync(at('.'))).toEqual(['long.keystack', 'out.mp4', 'tmp']);
  expect(readdirSync(at('tmp'))).toEqual([]);
  expect(readFileSync(older, 'utf8')).toBe('older');
});

test('variants, overrides and presets set the values that they name', async ({ at }) => {
  const project = writeProject(at('teams.keystack'), {
    ...SMALL,
    layers: [red({ name: 'Shirt', effects: [{ id: 'tint', type: 'hsv' }] })],
    variants: [
      { name: 'green', values: { tint: { hue: 120 } } },
      { name: '../blue', values: { tint: { hue: 240 } } },
    ],
  });
  await keystack(['render', project, '--variants', '--set', 'shirt.hsv.value=0.4', '-o', at('{name}-{variant}.png')]);
  expect(readPng(at('teams-green.png')).at(8, 8)).toEqual([0, 102, 0, 255]);
  expect(readPng(at('teams-__blue.png')).at(8, 8)).toEqual([0, 0, 102, 255]);

  const preset = { format: 'keystack-preset', effects: [{ type: 'hsv', params: { hue: 120 } }] };
  const options = ['--preset', writeBytes(at('turn.keypreset'), JSON.stringify(preset)), '-e', 'hsv:value=2'];
  await keystack(['apply', at('teams-green.png'), ...options, '-o', at('turned.png')]);
  expect(readPng(at('turned.png')).at(8, 8)).toEqual([0, 0, 204, 255]);
});

test('ranges rendered by separate processes at once give the frames of one run', async ({ at }) => {
  const clip = writeChart(at('clip.mp4'), '-c:v libx264 -g 7 -bf 2 -pix_fmt yuv420p', { frames: 20 });
  const hue = {
    keys: [
      { time: 0, value: 0 },
      { time: 1, value: 200 },
    ],
  };
  const layers = [
    fileLayer(clip, {
      effects: [
        { type: 'chroma-key', params: { threshold: 0.1 } },
        { type: 'hsv', params: { hue } },
      ],
    }),
  ];
  const project = writeProject(at('shot.keystack'), { width: 256, height: 128, fps: 25, duration: 0.8, layers });
  await Promise.all([
    keystack(['render', project, '-o', at('whole/{frame}.png')]),
    // These cuts fall inside frames.
    ...['0:0.3', '0.3:0.53', '0.53:0.8'].map((range) =>
      keystack(['render', project, '--range', range, '-o', at('parts/{frame}.png')]),
    ),
  ]);
  const names = readdirSync(at('whole'));
  expect(names).toHaveLength(20);
  expect(readdirSync(at('parts'))).toEqual(names);
  for (const name of names)
    expect(readFileSync(at(`parts/${name}`)).equals(readFileSync(at(`whole/${name}`))), name).toBe(true);
  expect(frameNumberOf(readPng(at('whole/0013.png')))).toBe(13);
});
