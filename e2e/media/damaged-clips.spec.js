import { readFileSync } from 'node:fs';
import { attempt, expect, keystack, test } from '../support/command.js';
import { readPixels, readSound } from '../support/ffmpeg.js';
import { frameNumberOf, writeBytes, writeChart } from './chart.js';

const TONE = '-f lavfi -i aevalsrc=0.5*sin(2*PI*440*t):s=48000:d=4';
const NOISY = '-vf noise=alls=20:allf=t -g 10';
const H264 = '-pix_fmt yuv420p -c:v libx264 -preset veryfast -c:a aac';
const VP8 = '-pix_fmt yuv420p -c:v libvpx -deadline realtime -b:v 1M -c:a libopus';

const zeroed = (bytes) => bytes.fill(0, Math.round(bytes.length * 0.45), Math.round(bytes.length * 0.55));
const cut = (bytes) => bytes.subarray(0, bytes.length * 0.6);
function withoutPackets(bytes) {
  const packetAt = (share) => 188 * Math.round((bytes.length * share) / 188);
  return Buffer.concat([bytes.subarray(0, packetAt(0.45)), bytes.subarray(packetAt(0.55))]);
}

async function exportDamaged(at, name, options, harm) {
  const whole = writeChart(at(name), `${options} ${NOISY}`, { frames: 100, before: TONE });
  const { stderr } = await keystack(['apply', writeBytes(whole, harm(readFileSync(whole))), '-o', at('out.mp4')]);
  expect(stderr).toContain(name);
  return { stderr, picture: readPixels(at('out.mp4')), sound: readSound(at('out.mp4')) };
}

function expectWhole({ picture, sound }, from, to) {
  for (let frame = Math.ceil(from * 25); frame < to * 25; frame++) expect(frameNumberOf(picture, frame)).toBe(frame);
  for (const time of [from, to - 0.3]) {
    const heard = sound.subarray(time * 48_000, time * 48_000 + 9600);
    expect(Math.hypot(...heard) / Math.sqrt(9600)).toBeCloseTo(0.354, 1);
  }
}

for (const [name, options, harm] of [
  ['zeroed.webm', `${VP8} -cluster_time_limit 400`, zeroed],
  ['zeroed.mkv', `${H264} -cluster_time_limit 400`, zeroed],
  ['zeroed.ts', H264, zeroed],
  ['lost-packets.ts', H264, withoutPackets],
]) {
  test(`${name} names its hole, and keeps all around it in place`, async ({ at }) => {
    const result = await exportDamaged(at, name, options, harm);
    const [from, to] = /damaged from (\S+) s to (\S+) s/.exec(result.stderr).slice(1).map(Number);
    expect(from).toBeGreaterThan(0.5);
    expect(to).toBeLessThan(3);
    expectWhole(result, 0, from - 0.2);
    expectWhole(result, to + 0.1, 4);
  });
}

for (const [name, options, harm = cut] of [
  ['cut.avi', '-c:v mjpeg -c:a pcm_s16le'],
  ['zeroed.avi', '-c:v mjpeg -q:v 9 -c:a pcm_s16le', zeroed],
  ['fragments.mp4', `${H264} -movflags frag_keyframe+empty_moov`],
  ['live.webm', `${VP8} -live 1`],
  ['cut.ts', H264],
]) {
  test(`${name} keeps its picture and sound up to the time that it names`, async ({ at }) => {
    const result = await exportDamaged(at, name, options, harm);
    const end = Number(/(?:cut short at|damaged from) (\S+) s/.exec(result.stderr)[1]);
    expect(end).toBeGreaterThan(1.5);
    expectWhole(result, 1, end - 0.2);
    if (harm === cut) expect(Math.abs(result.picture.frames - end * 25)).toBeLessThanOrEqual(1);
  });
}

test('sound that was stored behind its picture is named where it ends', async ({ at }) => {
  const { stderr, sound } = await exportDamaged(
    at,
    'long.mp4',
    `${H264} -frag_duration 1500000 -movflags empty_moov`,
    cut,
  );
  const end = Number(/and its sound at (\S+) s/.exec(stderr)[1]);
  expect(end).toBeGreaterThan(1.4);
  expect(sound.findLastIndex((sample) => sample > 0.25) / 48_000).toBeCloseTo(end, 1);
});

for (const name of ['zeroed.flv', 'zeroed.mxf', 'zeroed.ogv']) {
  test(`${name} is not exported with frozen frames`, async ({ at }) => {
    const clip = writeChart(at(name), `-pix_fmt yuv420p -q:v 5 ${NOISY}`, { frames: 100 });
    const { status, stderr } = await attempt([
      'apply',
      writeBytes(clip, zeroed(readFileSync(clip))),
      '-o',
      at('out.mp4'),
    ]);
    expect(stderr).toMatch(/damaged.* near [12]\.\d+ s/);
    expect(status).toBe(1);
  });
}
