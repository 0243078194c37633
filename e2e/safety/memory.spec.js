import { setTimeout as sleep } from 'node:timers/promises';
import { chunk, median, range } from 'es-toolkit';
import { expect, test } from '../editor/support/fixtures.js';
import { onGreen, RED, SIZE, TONE, writeClip, writePicture } from '../editor/support/media.js';
import { fileLayer, finish, start, writeProject } from '../support/command.js';
import { ffmpeg, streamsOf } from '../support/ffmpeg.js';
import { ffmpegsUnder, isSoak, lacksProc, megabytesOf } from './processes.js';

test.skip(lacksProc, 'These read memory from /proc.');

const HOURS_MS = 3_600_000;
/** Garbage is collected in bursts, so a level line still wanders this much. */
const WANDER = 1.15;
const CYCLES_PER_SAMPLE = 50;

/** The last quarter of the samples against the second, which follows the warming up. */
function expectLevel(what, samples) {
  const quarters = chunk(samples, Math.ceil(samples.length / 4)).map(median);
  console.log(`${what}: ${quarters.join(', ')} MB by quarter, at most ${Math.max(...samples)} MB`);
  // With fewer, the last quarter could be the second.
  expect(quarters).toHaveLength(4);
  expect(quarters.at(-1)).toBeLessThan(quarters[1] * WANDER);
}

async function sampleExport(args) {
  const child = start(args);
  const [outcome, samples] = [finish(child), []];
  for (; child.exitCode === null; await sleep(1000)) samples.push(megabytesOf(child.pid));
  expect(await outcome).toMatchObject({ status: 0 });
  return samples;
}

/** Runs in the page, and keeps count of what is open from now on. */
function countOpenThings() {
  const open = (window.openThings = { textures: new Set(), decoders: new Set(), everyDecoder: new Set() });
  const after = (prototype, name, note) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      const result = original.apply(this, args);
      note({ self: this, argument: args[0], result });
      return result;
    };
  };
  after(WebGL2RenderingContext.prototype, 'createTexture', ({ result }) => open.textures.add(result));
  after(WebGL2RenderingContext.prototype, 'deleteTexture', ({ argument }) => open.textures.delete(argument));
  after(VideoDecoder.prototype, 'configure', ({ self }) =>
    [open.decoders, open.everyDecoder].map((set) => set.add(self)),
  );
  after(VideoDecoder.prototype, 'close', ({ self }) => open.decoders.delete(self));
}

/** Adds and deletes layers of three kinds. Gives what the editor held at every so many cycles. */
async function addAndDelete(launch, at, cycles) {
  const files = [
    writeClip(at('clip.mp4'), onGreen, { sound: TONE }),
    writePicture(at('still.png'), onGreen),
    at('old.avi'),
  ];
  ffmpeg(['-i', files[0], '-c:v', 'mjpeg', '-an', files[2]]);
  const editor = await launch({ paths: [writePicture(at('base.png'), () => RED)] });
  await editor.shows([0.1, 0.2], RED);
  await editor.page.evaluate(countOpenThings);
  const count = (kind) => editor.page.evaluate((name) => window.openThings[name].size, kind);
  const { pid } = editor.app.process();

  const [megabytes, textures] = [[], []];
  for (const cycle of range(cycles)) {
    await editor.drop([files[cycle % files.length]]);
    await expect(editor.layers).toHaveCount(2);
    await editor.settled();
    await editor.press('Delete');
    await expect(editor.layers).toHaveCount(1);
    if (cycle % CYCLES_PER_SAMPLE > 0) continue;
    // What only waits to be collected is no leak.
    await editor.page.requestGC();
    megabytes.push(megabytesOf(pid));
    textures.push(await count('textures'));
  }
  expect(await count('everyDecoder'), 'decoders are being counted').toBeGreaterThan(0);
  // Files stay open for a while after the last edit, in case of an undo.
  await editor.page.clock.install();
  await editor.press('ControlOrMeta+T');
  await editor.page.clock.fastForward('10:00');
  await expect.poll(() => count('decoders')).toBe(0);
  await expect.poll(() => ffmpegsUnder(pid)).toEqual([]);
  return { megabytes, textures };
}

// A frame that is left for the garbage collector logs an error, which fails the test by itself.
test('adding and deleting layers leaves no decoder, frame or process open', async ({ launch, at }) => {
  await addAndDelete(launch, at, 6);
});

test.describe('at full length', () => {
  test.skip(!isSoak, 'Run `npm run test:soak`.');
  test.describe.configure({ timeout: 4 * HOURS_MS });

  test('textures and memory level off over 1,000 added and deleted layers', async ({ launch, at }) => {
    const { megabytes, textures } = await addAndDelete(launch, at, 1000);
    const mostAtFirst = Math.max(...textures.slice(0, textures.length / 2));
    expect(mostAtFirst, 'textures are being counted').toBeGreaterThan(0);
    expect(textures.at(-1)).toBeLessThanOrEqual(mostAtFirst * WANDER);
    expectLevel('1,000 cycles', megabytes);
  });

  test('a project of 200 layers levels off', async ({ at }) => {
    const [clip, still] = [writeClip(at('clip.mp4'), onGreen, { sound: TONE }), writePicture(at('still.png'), onGreen)];
    const hue = { keys: [0, 60].map((time) => ({ time, value: time * 6 })) };
    const layers = range(200).map((index) =>
      fileLayer(index % 10 ? still : clip, {
        loop: true,
        transform: { position: [((index % 20) - 9.5) * 30, (Math.floor(index / 20) - 4.5) * 34], scale: [0.3, 0.3] },
        effects: [
          { type: 'chroma-key', params: { color: '#28b446' } },
          { type: 'hsv', params: { hue } },
        ],
      }),
    );
    const size = { width: 2 * SIZE.width, height: 2 * SIZE.height };
    const project = writeProject(at('crowd.keystack'), { ...size, fps: 10, duration: 60, layers });
    expectLevel('200 layers', await sampleExport(['render', project, '-o', at('crowd.mp4')]));
  });

  test('a 30-minute 1080p export levels off under 1.5 GB', async ({ at }) => {
    const sources = '-f lavfi -i testsrc2=s=1920x1080:r=30:d=10 -f lavfi -i sine=d=10';
    ffmpeg([...`${sources} -preset ultrafast -crf 32 -pix_fmt yuv420p`.split(' '), at('piece.mp4')]);
    ffmpeg(['-stream_loop', 180, '-i', at('piece.mp4'), '-t', 1800, '-c', 'copy', at('long.mp4')]);
    const samples = await sampleExport(['apply', at('long.mp4'), '-e', 'hsv:hue=40', '--fps', 30, '-o', at('out.mp4')]);
    expect(Number(streamsOf(at('out.mp4'))[0].nb_frames)).toBeGreaterThanOrEqual(54_000);
    expectLevel('30 minutes of 1080p', samples);
    expect(Math.max(...samples)).toBeLessThan(1500);
  });
});
