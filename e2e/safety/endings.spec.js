import { copyFileSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BLUE, RED, writePicture } from '../editor/support/media.js';
import { writeChart } from '../media/chart.js';
import { attempt, expect, fileLayer, finish, keystack, start, test, writeProject } from '../support/command.js';
import { commandOf, descendantsOf, ffmpegsUnder, lacksProc } from './processes.js';

test.skip(lacksProc, 'These find processes through /proc.');

let running;
test.afterEach(() => running?.kill());

const noisyClip = (path, codec) => writeChart(path, `-vf noise=alls=40:allf=t -c:v ${codec}`, { frames: 200 });

/** Starts an export that would take far longer than a test, and waits for its first frames. */
async function startLong(at, source) {
  const layers = [{ source: { type: 'file', ...source }, loop: true }];
  const project = writeProject(at('long.keystack'), { width: 256, height: 128, duration: 3600, layers });
  mkdirSync(at('out'));
  running = start(['render', project, '-o', at('out/{frame}.jpg')]);
  const outcome = finish(running);
  await expect.poll(() => readdirSync(at('out'), { recursive: true }).length, { intervals: [50] }).toBeGreaterThan(2);
  return { outcome };
}

async function expectFailure(at, outcome, cause) {
  expect(await outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  expect(readdirSync(at('out'))).toEqual([]);
}

test('a clip that is replaced during an export stops it', async ({ at }) => {
  const [clip, other] = [noisyClip(at('clip.avi'), 'mjpeg'), writeChart(at('other.avi'), '-c:v mjpeg')];
  const { outcome } = await startLong(at, { path: clip });
  renameSync(other, clip);
  await expectFailure(at, outcome, /clip\.avi: the file changed during the export/);
});

test('a frame that is written again during an export stops it', async ({ at }) => {
  mkdirSync(at('run'));
  const size = { width: 16, height: 16 };
  const first = writePicture(at('run/0.png'), () => RED, size);
  for (let frame = 1; frame < 1000; frame++) copyFileSync(first, at(`run/${frame}.png`));
  const { outcome } = await startLong(at, { path: at('run'), sequenceRate: 30 });
  for (let frame = 0; frame < 1000; frame += 20) writePicture(at(`run/${frame}.png`), () => BLUE, size);
  await expectFailure(at, outcome, /\d\.png: the file changed during the export/);
});

test('a clip that is deleted during an export is not called damaged', async ({ at }) => {
  const clip = noisyClip(
    at('clip.mp4'),
    'libx264 -preset ultrafast -qp 1 -pix_fmt yuv420p -vf scale=1024:512,noise=alls=60:allf=t',
  );
  const { outcome } = await startLong(at, { path: clip });
  rmSync(clip);
  await expectFailure(at, outcome, /clip\.mp4: the file was deleted or moved during the export/);
});

for (const [signal, cause] of [
  ['SIGKILL', /clip\.avi: FFmpeg failed: it was killed/],
  ['SIGTERM', /clip\.avi: FFmpeg failed: it was stopped/],
]) {
  test(`a decoder that gets ${signal} is not taken for damage`, async ({ at }) => {
    const { outcome } = await startLong(at, { path: noisyClip(at('clip.avi'), 'mjpeg') });
    await expect(() => process.kill(ffmpegsUnder(running.pid)[0], signal)).toPass();
    await expectFailure(at, outcome, cause);
  });
}

test('the next export clears away what a killed one left', async ({ at }) => {
  const picture = writePicture(at('a.png'), () => RED);
  await startLong(at, { path: picture });
  const started = descendantsOf(running.pid);
  process.kill(started[0], 'SIGKILL');
  await expect.poll(() => started.map(commandOf).filter(Boolean)).toEqual([]);
  expect(statSync(join(at('out'), readdirSync(at('out'))[0])).isDirectory()).toBe(true);
  await keystack(['apply', picture, '-o', at('out/next.png')]);
  expect(readdirSync(at('out'))).toEqual(['next.png']);
});

test('a sheet that cannot be is refused by its count, before any frame is listed or drawn', async ({ at }) => {
  const layers = [fileLayer(writePicture(at('a.png'), () => RED))];
  for (const [fields, name, cause] of [
    [{ fps: 1000, duration: 86_400 }, 'sheet.png', /86400000 frames do not fit on one sheet/],
    [{ width: 9000, height: 9000, fps: 1, duration: 2 }, 'sheet.webp', /2 frames do not fit.*too large for WebP/],
  ]) {
    const project = writeProject(at('shot.keystack'), { ...fields, layers });
    expect(await attempt(['render', project, '--sheet', '-o', at(name)])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(cause),
    });
  }
});
