import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { fileLayer, readPng, writeProject } from '../support/command.js';
import { ffmpeg } from '../support/ffmpeg.js';
import { expectColor } from './support/editor.js';
import { expect, test } from './support/fixtures.js';
import { BLUE, countingClip, GREEN, greyOfFrame, hex, onGreen, RED, SIZE, writeClip } from './support/media.js';

const MIDDLE = [0.5, 0.5];
const ruler = (editor) => editor.page.getByRole('slider', { name: 'Playhead' });
const entriesIn = (at) =>
  readdirSync(at('profile/cache/derived')).map((name) => join(at('profile/cache/derived'), name));

/** The share of the timeline that is marked as cached. */
async function cachedShare(editor) {
  const { width } = await ruler(editor).boundingBox();
  const marks = await editor.page
    .locator('.cached')
    .evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().width));
  return Math.round((20 * marks.reduce((sum, each) => sum + each, 0)) / (width - 24)) / 20;
}

const untilCached = (editor) => expect.poll(() => cachedShare(editor), { timeout: 90_000 }).toBe(1);

/** From now on the page lists the pictures that it shows, and counts the frames of video that it decodes. */
const watchPictures = ({ page }) =>
  page.evaluate(() => {
    Object.assign(window, { pictures: [], decoded: 0 });
    new PerformanceObserver((list) =>
      window.pictures.push(...list.getEntriesByName('preview').map(({ detail }) => detail)),
    ).observe({ type: 'measure' });
    const { decode } = VideoDecoder.prototype;
    VideoDecoder.prototype.decode = function (chunk) {
      window.decoded++;
      decode.call(this, chunk);
    };
  });

/** Holds the pointer on the ruler, and gives the colours that show before the viewer rests and draws in full. */
async function passingColors(editor, share, points) {
  const { x, y, width } = await ruler(editor).boundingBox();
  await editor.page.evaluate(() => {
    window.realTimeout ??= window.setTimeout;
    window.setTimeout = (run, ms) => (ms === 250 ? 0 : window.realTimeout(run, ms));
    window.pictures.length = 0;
  });
  await editor.page.mouse.move(x + 12 + (width - 24) * share, y + 10);
  await editor.page.mouse.down();
  await expect
    .poll(() => editor.page.evaluate(() => window.pictures.at(-1)))
    .toMatchObject({ quality: 'passing', frame: Number(await ruler(editor).getAttribute('aria-valuenow')) });
  // A clipped screenshot would move the page under the held pointer.
  const screen = decode(await editor.page.screenshot());
  const colors = [];
  for (const point of points) {
    const [across, down] = (await editor.onCanvas(...point)).map(Math.floor);
    const start = (down * screen.width + across) * screen.channels;
    colors.push([...screen.data.slice(start, start + 3)]);
  }
  await editor.page.mouse.up();
  await editor.page.evaluate(() => (window.setTimeout = window.realTimeout));
  return colors;
}

test('frames are rendered ahead, outlive a restart and an edit elsewhere, and play without decoding', async ({
  launch,
  at,
}) => {
  const layers = [
    fileLayer(countingClip(at('count.mp4'))),
    fileLayer(writeClip(at('shot.mp4'), onGreen), {
      name: 'shot',
      in: 1,
      effects: [{ type: 'chroma-key', params: { color: hex(GREEN) } }],
    }),
  ];
  const project = writeProject(at('a.keystack'), { ...SIZE, fps: 10, duration: 2, layers });
  const first = await launch({ paths: [project] });
  await untilCached(first);
  await first.untilIdle();
  await first.kill();

  const count = entriesIn(at).length;
  const editor = await launch({ paths: [project] });
  await editor.settled();
  await watchPictures(editor);
  await untilCached(editor);
  await editor.node('Chroma Key').locator('.titles').hover();
  await editor.button('Collapse').click();
  await untilCached(editor);
  await editor.untilIdle();
  expect(entriesIn(at)).toHaveLength(count);
  await editor.page.evaluate(() => (window.decoded = 0));
  await editor.press('Space');
  await expect
    .poll(() => editor.page.evaluate(() => new Set(window.pictures.map(({ frame }) => frame)).size))
    .toBeGreaterThan(10);
  expect(await editor.page.evaluate(() => window.decoded)).toBe(0);
  await editor.press('Space');
  const [subject, behind] = await passingColors(editor, 0.75, [
    [0.5, 0.45],
    [0.1, 0.45],
  ]);
  expectColor(subject, RED, 5);
  expectColor(behind, greyOfFrame(15), 5);

  // Only the second in which the layer shows is rendered again.
  await editor.addEffect('Invert');
  await untilCached(editor);
  await editor.untilIdle();
  expect(entriesIn(at)).toHaveLength(count + 10);
  await editor.press('ControlOrMeta+,');
  await editor.button('Clear cache').click();
  await expect(editor.page.getByRole('dialog').getByRole('status')).toContainText(/^\s*0 MB/);
  expect(entriesIn(at)).toEqual([]);
});

test('a cache that is damaged, deleted or out of date changes no picture', async ({ launch, at }) => {
  const clip = writeClip(at('shot.mp4'), onGreen);
  const layers = [
    fileLayer(clip, { effects: [{ type: 'chroma-key', params: { color: hex(GREEN), threshold: 0.3 } }] }),
  ];
  const editor = await launch({ paths: [writeProject(at('a.keystack'), { ...SIZE, fps: 10, duration: 2, layers })] });
  await editor.button('Backdrop').click();
  await editor.page.getByRole('menu').getByText('Magenta').click();
  await untilCached(editor);
  await watchPictures(editor);
  const points = [
    [0.5, 0.45],
    [0.1, 0.45],
  ];
  const [subject, clear] = await passingColors(editor, 0.25, points);
  expectColor(subject, RED, 5);
  expectColor(clear, [255, 0, 255], 5);
  await editor.goTo(0);
  await editor.export('This frame', at('warm.png'));

  const spoilers = [
    () =>
      entriesIn(at).forEach((path) =>
        writeFileSync(
          path,
          readFileSync(path).map((byte, index) => (index % 97 === 96 ? ~byte : byte)),
        ),
      ),
    () => rmSync(at('profile/cache'), { recursive: true }),
  ];
  for (const [index, spoil] of spoilers.entries()) {
    await editor.untilIdle();
    spoil();
    await editor.page.evaluate(() => (window.pictures.length = 0));
    await editor.press('Space');
    await expect.poll(() => editor.page.evaluate(() => window.pictures.length)).toBeGreaterThan(20);
    await editor.shows(points[0], RED, 5);
    await editor.shows(points[1], [255, 0, 255], 5);
    await editor.press('Space', 'Home');
    await editor.export('This frame', at(`${index}.png`));
    expect(readPng(at(`${index}.png`)).data.equals(readPng(at('warm.png')).data)).toBe(true);
  }

  writeClip(clip, () => BLUE);
  await editor.shows(MIDDLE, BLUE);
  await untilCached(editor);
  expectColor((await passingColors(editor, 0.75, points))[0], BLUE, 5);
});

test('heavy footage gets a proxy, which a paused frame and an export never show', async ({ launch, at }) => {
  // Stripes one pixel wide are flat grey in a proxy, which a hard key then keeps. At full size it clears half of them.
  ffmpeg([
    '-f',
    'lavfi',
    '-i',
    'color=s=1280x720:r=10:d=1,format=gray,geq=255*mod(X\\,2)',
    '-pix_fmt',
    'yuv420p',
    '-qp',
    1,
    at('big.mp4'),
  ]);
  const editor = await launch();
  await editor.page.evaluate(() => {
    // A slow machine. Proxies are smaller, and are not slowed.
    const { copyTo } = VideoFrame.prototype;
    VideoFrame.prototype.copyTo = async function (...args) {
      if (this.codedWidth >= 1280) await new Promise((resolve) => setTimeout(resolve, 150));
      return copyTo.apply(this, args);
    };
  });
  await editor.drop([at('big.mp4')]);
  await expect(editor.page.getByText('Making proxies')).toBeVisible();
  await untilCached(editor);
  await watchPictures(editor);

  // An open dialog would also keep the new frames from being rendered ahead, but it would cover the ruler.
  await editor.page.evaluate(() => setInterval(() => window.dispatchEvent(new Event('wheel')), 50));
  const key = await editor.addEffect('Luma Key');
  await editor.button('Backdrop').click();
  await editor.page.getByRole('menu').getByText('Magenta').click();
  await editor.set('Threshold', 25, key);
  expectColor((await passingColors(editor, 0.55, [[0.4, 0.4]]))[0], [128, 128, 128], 5);
  await editor.shows([0.4, 0.4], [255, 128, 255], 45);
  await editor.export('This frame', at('frame.png'));
  expect([0, 1].map((x) => readPng(at('frame.png')).at(100 + x, 100)[3])).toEqual([0, 255]);
});
