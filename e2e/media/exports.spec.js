import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { attempt, expect, keystack, readPng, test } from '../support/command.js';
import { ffmpeg, readPixels, readSound, streamsOf } from '../support/ffmpeg.js';
import { CHART, expectChart, frameNumberOf, writeChart } from './chart.js';

const FRAMES = 25;
const BEEP = '-f lavfi -i aevalsrc=0.5*between(t\\,0.6\\,0.8)*cos(2*PI*1000*t):s=48000:d=1';
const NO_FFMPEG = { KEYSTACK_FFMPEG: '/nowhere/ffmpeg' };

const overBlack = ([red, green, blue, alpha]) => [...[red, green, blue].map((value) => (value * alpha) / 255), 255];
const generate = (path, source, ...options) => (ffmpeg(['-f', 'lavfi', '-i', source, ...options, path]), path);
const frameNumbersOf = (clip) => Array.from({ length: clip.frames }, (_, frame) => frameNumberOf(clip, frame));

const VIDEOS = {
  mp4: { codecs: ['h264', 'aac'], chart: { tolerance: 4, change: overBlack }, env: NO_FFMPEG },
  webm: { codecs: ['vp9', 'opus'], chart: { tolerance: 3 }, env: NO_FFMPEG },
  mov: { codecs: ['prores', 'pcm_s24le'], chart: { tolerance: 2 } },
};

for (const [format, { codecs, chart, env }] of Object.entries(VIDEOS)) {
  test(`${format} keeps colour, alpha, every frame and sync, and is tagged BT.709`, async ({ at }) => {
    const options = '-c:v libvpx-vp9 -lossless 1 -deadline realtime -pix_fmt yuva420p -c:a pcm_s16le';
    const input = writeChart(at('in.mkv'), options, { frames: FRAMES, hasAlpha: true, before: BEEP });
    await keystack(['apply', input, '--range', '0.2:1', '-o', at(`out.${format}`)], env);
    const clip = readPixels(at(`out.${format}`));
    expect(streamsOf(at(`out.${format}`)).map((stream) => stream.codec_name)).toEqual(codecs);
    expect(clip.video).toMatchObject({
      color_space: 'bt709',
      color_primaries: 'bt709',
      color_range: 'tv',
      r_frame_rate: '25/1',
    });
    expect(frameNumbersOf(clip)).toEqual([...Array(FRAMES).keys()].slice(5));
    expectChart(clip, format, { ...chart, hasAlpha: true });
    const beepAt = readSound(at(`out.${format}`)).findIndex((sample) => Math.abs(sample) > 0.2) / 48_000;
    expect(Math.abs(beepAt - 0.4)).toBeLessThan(0.002);
  });
}

test('at the default quality, video is within 38 dB of the PNG of each frame', async ({ at }) => {
  const footage = 'mandelbrot=s=640x360:r=30:end_pts=200,gblur=sigma=2,eq=saturation=0.5,noise=c0s=3:c0f=t';
  const input = generate(at('in.mp4'), footage, ...'-t 1 -crf 12 -preset veryfast -pix_fmt yuv420p'.split(' '));
  await keystack(['apply', input, '-o', at('{frame}.png')]);
  const wanted = readPixels(at('%04d.png')).data;
  for (const format of Object.keys(VIDEOS)) {
    await keystack(['apply', input, '-o', at(`out.${format}`)]);
    const { data, video } = readPixels(at(`out.${format}`));
    expect(data.length, format).toBe(wanted.length);
    const meanSquare = data.reduce((sum, value, index) => sum + (value - wanted[index]) ** 2, 0) / (0.75 * data.length);
    expect.soft(10 * Math.log10(255 ** 2 / meanSquare), format).toBeGreaterThan(38);
    expect(video.tags?.alpha_mode, 'an opaque clip has no alpha track').toBeUndefined();
  }
});

test("WebM's quality spans the whole of VP9's quantiser", async ({ at }) => {
  const input = writeChart(at('in.png'));
  const indices = [];
  for (const quality of [100, 75, 50, 1]) {
    await keystack(['apply', input, '--range', '0:0.1', '--quality', quality, '-o', at(`${quality}.webm`)]);
    const trace = ['-i', at(`${quality}.webm`), ...'-c copy -bsf:v trace_headers -f null -'.split(' ')];
    indices.push(Number(/base_q_idx.* = (\d+)/.exec(spawnSync('ffmpeg', trace).stderr)[1]));
  }
  // libvpx has a step for every fourth index.
  expect(indices).toEqual([4, 64, 128, 255]);
});

test('an MP4 has its index first, so that it streams', async ({ at }) => {
  await keystack(['apply', writeChart(at('in.png')), '--range', '0:0.1', '-o', at('out.mp4')]);
  expect(readFileSync(at('out.mp4'), 'latin1')).toMatch(/^.{4}ftyp.{0,64}moov/s);
});

test('a soft cut-out has no dark fringe', async ({ at }) => {
  const disc = 'color=s=94x90,format=gbrap,geq=r=255:g=230:b=40:a=clip(128*(30-hypot(X-47\\,Y-45))\\,0\\,255)';
  // Scaling premultiplies, so the colour under clear pixels is gone by the time that it is encoded.
  const input = generate(at('disc.png'), disc, '-frames:v', 1);
  for (const format of ['webm', 'mov']) {
    await keystack(['apply', input, '--scale', 1.5, '--range', '0:0.1', '-o', at(`out.${format}`)]);
    const { data } = readPixels(at(`out.${format}`));
    const edge = [...data.keys()].filter((index) => index % 4 === 3 && data[index] > 40 && data[index] < 215);
    expect(edge.length).toBeGreaterThan(300);
    expect.soft(Math.min(...edge.map((index) => data[index - 3])), format).toBeGreaterThan(240);
  }
});

test('an odd size is padded to even, and its edge stays clean', async ({ at }) => {
  const input = generate(at('odd.png'), 'color=0xd02030:s=333x75,format=rgb24,scale=333:75', '-frames:v', 1);
  const [wanted] = [readPng(input).at(0, 0)];
  for (const format of ['mp4', 'webm']) {
    await keystack(['apply', input, '--range', '0:0.1', '-o', at(`out.${format}`)]);
    const { width, height, data } = readPixels(at(`out.${format}`));
    expect([width, height]).toEqual([334, 76]);
    expect(data.reduce((most, value, index) => Math.max(most, Math.abs(value - wanted[index % 4])), 0)).toBeLessThan(5);
  }
});

test('GIF keeps flat colours exactly, with their timing and holes', async ({ at }) => {
  const input = writeChart(at('in.png'), '-f apng', { frames: 10, hasAlpha: true });
  await keystack(['apply', input, '-o', at('out.gif')], NO_FFMPEG);
  const clip = readPixels(at('out.gif'));
  expect(frameNumbersOf(clip)).toEqual([...Array(10).keys()]);
  expect(Number(clip.video.duration)).toBeCloseTo(0.4);
  expectChart(clip, 'gif', { hasAlpha: true, change: (colour) => colour.with(3, colour[3] < 128 ? 0 : 255) });
});

test('stills come out as JPEG, WebP, a matte and 16-bit PNG', async ({ at }) => {
  const input = writeChart(at('in.png'), '', { hasAlpha: true });
  const cases = [
    ['out.JPEG', [], { tolerance: 3, change: overBlack }],
    ['out.webp', [], { tolerance: 3 }],
    ['lossless.webp', ['--quality', 100], {}],
    ['matte.png', ['--matte'], { change: ([, , , alpha]) => [alpha, alpha, alpha, 255] }],
  ];
  for (const [name, options, chart] of cases) {
    await keystack(['apply', input, ...options, '-o', at(name)], NO_FFMPEG);
    expectChart(readPixels(at(name)), name, { ...chart, hasAlpha: true });
  }
  const ramp = 'color=s=256x4,format=gbrap16le,geq=r=30000+X:g=X:b=65535-X:a=40000+X';
  const deep = generate(at('ramp.png'), ramp, '-frames:v', 1, '-pix_fmt', 'rgba64be');
  await keystack(['apply', deep, '--depth', 16, '-o', at('deep.png')]);
  const samplesOf = (file) => ffmpeg(['-i', file, '-pix_fmt', 'rgba64be', '-f', 'rawvideo', '-']);
  expect(decode(readFileSync(at('deep.png'))).depth).toBe(16);
  expect(samplesOf(at('deep.png')).equals(samplesOf(deep))).toBe(true);
});

test('a sprite sheet holds each frame where its JSON says', async ({ at }) => {
  const input = writeChart(at('in.png'), '-f apng', { frames: 10 });
  await keystack(['apply', input, '--range', '0.08:0.36', '--sheet', '-o', at('walk.png')]);
  const [sheet, { frames, animations, meta }] = [readPixels(at('walk.png')), JSON.parse(readFileSync(at('walk.json')))];
  expect(meta).toMatchObject({ image: 'walk.png', size: { w: sheet.width, h: sheet.height }, frameRate: 25 });
  const cellOf = ({ frame }) => ({ ...CHART, at: (x, y) => sheet.at(frame.x + x, frame.y + y) });
  expect(animations.walk.map((name) => frameNumberOf(cellOf(frames[name])))).toEqual([2, 3, 4, 5, 6, 7, 8]);
});

test('without FFmpeg, ProRes gives the install command', async ({ at }) => {
  const { status, stderr } = await attempt(['apply', writeChart(at('in.png')), '-o', at('out.mov')], NO_FFMPEG);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/ProRes.*install ffmpeg/)]);
});
