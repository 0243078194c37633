import { range } from 'es-toolkit';
import { expect, test } from './support/fixtures.js';
import { countingClip, greyOfFrame, TONE } from './support/media.js';

const MIDDLE = [0.5, 0.5];

test('playback loops between the in and out points, runs backwards and fills the cache', async ({ launch, at }) => {
  const editor = await launch({ paths: [countingClip(at('count.mp4'), { sound: TONE })] });
  await editor.shows(MIDDLE, greyOfFrame(0));
  await editor.goTo(5);
  await editor.press('I');
  await editor.goTo(9);
  await editor.press('O', 'L');
  const playhead = editor.page.getByRole('slider', { name: 'Playhead' });
  const seen = await playhead.evaluate(
    (ruler) =>
      new Promise((resolve) => {
        const frames = [];
        new MutationObserver(() => frames.push(Number(ruler.ariaValueNow)) > 12 && resolve(frames)).observe(ruler, {
          attributes: true,
        });
      }),
  );
  expect([Math.min(...seen), Math.max(...seen)].every((frame) => frame >= 5 && frame <= 9)).toBe(true);
  await editor.press('K', 'Alt+X');
  await expect(playhead.locator('.cached').first()).toBeVisible();

  await editor.button('Loop Playback').click();
  await editor.press('J');
  await expect(editor.page.getByRole('textbox', { name: 'Timecode' })).toHaveValue('00:00:00:00');
  await editor.shows(MIDDLE, greyOfFrame(0));
});

test('footage that decodes too slowly shows every frame, says so, and then plays from the cache', async ({
  launch,
  at,
}) => {
  // With a file where the disk cache should be, nothing is rendered ahead.
  const clip = countingClip(at('count.mp4'), { sound: TONE });
  const editor = await launch({ paths: [clip], env: { KEYSTACK_CACHE: clip } });
  await editor.shows(MIDDLE, greyOfFrame(0));
  await editor.page.evaluate(() => {
    // A slow machine: each decoded frame takes longer to arrive than it lasts.
    const { copyTo } = VideoFrame.prototype;
    VideoFrame.prototype.copyTo = async function (...args) {
      await new Promise((resolve) => setTimeout(resolve, 250));
      return copyTo.apply(this, args);
    };
    window.shownFrames = [];
    new PerformanceObserver((list) =>
      window.shownFrames.push(...list.getEntriesByName('preview').map(({ detail }) => detail.frame)),
    ).observe({ type: 'measure' });
  });

  await editor.press('Space');
  const slowed = editor.page.getByText('Slower than real time');
  await expect(slowed).toBeVisible();
  const framesShown = () => editor.page.evaluate(() => [...new Set(window.shownFrames)].sort((a, b) => a - b));
  await expect.poll(framesShown).toEqual(range(20));
  await expect(slowed).toBeHidden();
  await expect(editor.page.locator('.cached')).toHaveCount(1);

  await editor.page.evaluate(() => (window.shownFrames.length = 0));
  await expect.poll(async () => (await framesShown()).length).toBeGreaterThan(5);
  await expect(slowed).toBeHidden();
});

test('dragging the playhead plays the sound that lies under it', async ({ launch, at }) => {
  const editor = await launch({ paths: [countingClip(at('count.mp4'), { sound: `gte(t,1)*${TONE}` })] });
  await editor.shows(MIDDLE, greyOfFrame(0));
  await editor.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.lastPeak = Math.max(...this.buffer.getChannelData(0));
      start.apply(this, args);
    };
  });
  const lastPeak = () => editor.page.evaluate(() => window.lastPeak ?? -1);

  const { x, y, width } = await editor.page.getByRole('slider', { name: 'Playhead' }).boundingBox();
  const { mouse } = editor.page;
  await mouse.move(x + width * 0.1, y + 20);
  await mouse.down();
  await mouse.move(x + width * 0.75, y + 20, { steps: 3 });
  await expect.poll(lastPeak).toBeCloseTo(0.5, 1);
  await mouse.move(x + width * 0.25, y + 20);
  await expect.poll(lastPeak).toBeCloseTo(0, 2);
  await mouse.up();
});
