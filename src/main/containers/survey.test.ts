import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { surveyContainer } from './survey';

const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const SAMPLES = {
  'plain.mp4': '-c:v libx264 -movflags faststart',
  'sides.mov': '-c:v libx264 -c:a pcm_s16le -af channelmap=0:FL',
  'fragments.mp4': '-c:v libx264 -movflags frag_keyframe+empty_moov',
  'plain.mkv': '-c:v libx264 -c:a libopus -cluster_time_limit 200',
  'live.webm': '-c:v libvpx -live 1',
  'plain.ts': '-c:v libx264 -metadata:s:a language=eng',
  'camcorder.m2ts': '-c:v libx264 -c:a ac3',
  'plain.avi': '-c:a pcm_u8',
  'plain.wav': '',
  'plain.aiff': '',
  'plain.ogv': '-c:a libvorbis',
};

const folder = mkdtempSync(join(tmpdir(), 'keystack-containers-'));
afterAll(() => rmSync(folder, { recursive: true }));

function encode(name, options) {
  const line = `-v error -f lavfi -i testsrc=s=32x32:d=1 -f lavfi -i sine=d=1 -g 5 -pix_fmt yuv420p -bitexact ${options}`;
  execFileSync('ffmpeg', [...line.trim().split(' '), join(folder, name)]);
  return new Uint8Array(readFileSync(join(folder, name)));
}

/** Refuses what main would. Each read yields to the timers, so that the time limit can end a loop. */
const fileOf = (bytes) => ({
  size: bytes.length,
  async read(start, length) {
    if (!Number.isSafeInteger(start) || start < 0 || length < 0) throw new Error(`Read ${length} bytes at ${start}.`);
    await new Promise(setImmediate);
    return bytes.slice(start, start + length);
  },
});

/** Headers lie at either end, so most harm is done there. */
function harmed(whole) {
  const last = whole.length - 1;
  const place = fc.oneof(fc.nat(64), fc.nat(1500), fc.nat(last), fc.integer({ min: last - 1500, max: last }));
  const value = fc.oneof(fc.constantFrom(0, 1, 0x47, 0x80, 0xff), fc.nat(255));
  const fills = fc.array(fc.tuple(place, fc.constantFrom(1, 1, 4, 8, 500), value), { maxLength: 6 });
  return fc.tuple(fills, fc.option(place, { freq: 2 })).map(([changes, end]) => {
    const bytes = whole.slice(0, end ?? undefined);
    for (const [at, length, byte] of changes) bytes.fill(byte, at, at + length);
    return bytes;
  });
}

describe.each(Object.entries(SAMPLES))('%s', (name, options) => {
  const whole = encode(name, options);

  test('has no damage when whole', async () => {
    const { isCutShort = false, holes = [] } = await surveyContainer(fileOf(whole));
    expect({ isCutShort, holes }).toEqual({ isCutShort: false, holes: [] });
  });

  test('is surveyed to an end, whatever is done to it', async () => {
    const property = fc.asyncProperty(harmed(whole), async (bytes) => {
      const { holes = [], editing } = await surveyContainer(fileOf(bytes));
      for (const { from, to } of holes) expect(from >= 0 && to >= from).toBe(true);
      expect(editing?.end ?? Infinity).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 1, numRuns: RUNS, timeout: 5000 });
  }, 120_000);
});

test('transport streams that were joined end to end have no hole', async () => {
  const parts = [0, 1].map((start) => encode(`${start}.ts`, `-c:v libx264 -output_ts_offset ${start}`));
  expect((await surveyContainer(fileOf(Buffer.concat(parts)))).holes).toEqual([]);
});
