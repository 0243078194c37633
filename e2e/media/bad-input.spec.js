import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { attempt, expect, test } from '../support/command.js';
import { writeBytes, writeChart } from './chart.js';
import { pngDeclaring } from './containers.js';

async function expectRefusal(at, file, cause, { extension = 'png', env, lines = 1 } = {}) {
  const { status, stderr } = await attempt(['apply', file, '-o', at(`out.${extension}`)], env);
  expect.soft(status, file).toBe(1);
  expect.soft(stderr).toContain(basename(file));
  expect.soft(stderr).toMatch(cause);
  expect.soft(stderr.trim().split('\n'), 'no stack').toHaveLength(lines);
  expect.soft(readdirSync(at('.')).filter((name) => name.includes('out.'))).toEqual([]);
}

const firstPart = (path, share) => {
  const bytes = readFileSync(path);
  return writeBytes(path, bytes.subarray(0, bytes.length * share));
};

test('a file that is not what it says gets one line with its name and the cause', async ({ at }) => {
  await expectRefusal(at, writeBytes(at('empty.mp4')), /empty/);
  await expectRefusal(at, writeBytes(at('words.png'), 'Not a picture.'), /not a picture/);
  await expectRefusal(at, firstPart(writeChart(at('half.tif')), 0.5), /damaged/);
  await expectRefusal(at, firstPart(writeChart(at('half.png'), '-vf noise=alls=50'), 0.5), /damaged/);
});

test('a playlist cannot make FFmpeg read another file', async ({ at }) => {
  writeChart(at('private.avi'), '', { frames: 2 });
  await expectRefusal(at, writeBytes(at('list.avi'), 'ffconcat version 1.0\nfile private.avi\n'), /not a picture/);
});

test('a small file that declares a huge size is refused', async ({ at }) => {
  const png = readFileSync(writeChart(at('small.png')));
  const tga = readFileSync(writeChart(at('small.tga'))).fill(0xff, 12, 16);
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="90000" height="10"/>';
  await expectRefusal(at, writeBytes(at('vast.png'), pngDeclaring(png, 30_000, 30_000)), /268 megapixels/);
  await expectRefusal(at, writeBytes(at('vast.tga'), tga), /32,768 pixels/);
  await expectRefusal(at, writeBytes(at('vast.svg'), svg), /32,768 pixels/);
});

const NOISY = '-vf noise=alls=20:allf=t -pix_fmt yuv420p -g 10';
const CODECS = {
  'h264.mp4': '-c:v libx264 -preset ultrafast -movflags faststart',
  'h264.mkv': '-c:v libx264 -preset ultrafast -cluster_time_limit 400',
  'hevc.mp4': '-c:v libx265 -preset ultrafast -x265-params log-level=none -movflags faststart',
};

for (const [name, options] of Object.entries(CODECS)) {
  test(`${name}, damaged or cut short halfway, fails with the time`, async ({ at }) => {
    const bytes = readFileSync(writeChart(at(name), `${options} ${NOISY}`, { frames: 100 }));
    const holed = Buffer.from(bytes).fill(0, Math.round(bytes.length * 0.45), Math.round(bytes.length * 0.7));
    // Matroska's holes are found beforehand, and passed over.
    if (name.endsWith('mp4'))
      await expectRefusal(at, writeBytes(at(`holed-${name}`), holed), /near [12]\.\d+ s/, { extension: 'mp4' });
    await expectRefusal(at, firstPart(at(name), 0.5), /cut short at [12]\..*near [12]\.\d+ s/s, {
      extension: 'mp4',
      lines: 2,
    });
  });
}

test('without FFmpeg, a file that needs it gives the install command', async ({ at }) => {
  const env = { KEYSTACK_FFMPEG: at('nowhere/ffmpeg') };
  await expectRefusal(at, writeChart(at('clip.avi')), /FFmpeg.*install ffmpeg/, { env });
});
