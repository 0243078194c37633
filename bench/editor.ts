// Times the editor in its real window: node scripts/with-display.ts node bench/editor.ts
import { existsSync, mkdtempDisposableSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from '@playwright/test';
import { range } from 'es-toolkit';
import { centreOf, Editor } from '../e2e/editor/support/editor.js';
import { fileLayer, writeProject } from '../e2e/support/command.js';
import { ffmpeg } from '../e2e/support/ffmpeg.js';
import type { Fields } from './measure.ts';

type RunningEditor = Awaited<ReturnType<typeof Editor.start>>;

/** The times are the page's, in milliseconds. */
interface Seen {
  pictures: { frame: number; scale: number; sentAt: number; startTime: number; end: number }[];
  inputAt: number;
  deliveredAt: number;
  ownMs: number;
  onPicture?: () => void;
}

declare const window: Window & { seen: Seen };

const SECONDS = 12;
/** Long enough to take in the garbage collector's late rounds. */
const IDLE_SECONDS = 30;
const KEYED = [
  { type: 'chroma-key', params: { color: '#2fa84a', threshold: 0.35, slope: 0.4 } },
  { type: 'despill', params: { color: '#2fa84a' } },
  { type: 'hsv', params: { hue: 20 } },
];

using folder = mkdtempDisposableSync(join(tmpdir(), 'keystack-bench-'));
const at = (name: string) => join(folder.path, name);
const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;
const ms = (value: number) => `${Math.round(value)} ms`;
const report = (what: string, figure: string) => console.log(`| ${what} | ${figure} |`);

/** Noisy, with sound, and a key frame every two seconds. */
function writeClip(name: string, picture: string, fps: number): string {
  if (existsSync(at(name))) return at(name);
  const inputs = ['-f', 'lavfi', '-i', `${picture},noise=alls=6:allf=t`, '-f', 'lavfi', '-i', 'sine'];
  ffmpeg([...inputs, ...`-t ${SECONDS} -g ${2 * fps} -preset veryfast -crf 22 -pix_fmt yuv420p`.split(' '), at(name)]);
  return at(name);
}

/** A keyed clip over another. */
function keyedProject(height: number, fps: number, effects: readonly Fields[] = KEYED) {
  const width = (height * 16) / 9;
  const [size, name] = [`${width}x${height}:${fps}`, `${height}p${fps}.mp4`];
  const subject = `testsrc2=${width / 3}x${(height * 20) / 27}:${fps}`;
  const screen = `color=0x2fa84a:${size}[a];${subject}[b];[a][b]overlay=W/4+W*t/96:H-h`;
  const layers = [
    fileLayer(writeClip(`street-${name}`, `testsrc2=${size}`, fps)),
    fileLayer(writeClip(`talent-${name}`, screen, fps), { effects }),
  ];
  return { width, height, fps, layers };
}

const keyed = keyedProject(1080, 30);

/** Keeps the time of every input event, and the page's own measure of every picture that it presents. */
function watchPage() {
  const seen: Seen = (window.seen = { pictures: [], inputAt: 0, deliveredAt: 0, ownMs: 0 });
  for (const type of ['pointermove', 'pointerdown', 'drop']) {
    window.addEventListener(
      type,
      ({ timeStamp }) => Object.assign(seen, { inputAt: timeStamp, deliveredAt: performance.now() }),
      { capture: true },
    );
  }
  new PerformanceObserver((list) => {
    for (const { startTime, duration, detail } of list.getEntries() as PerformanceMeasure[])
      seen.pictures.push({ ...detail, startTime, end: startTime + duration });
    seen.onPicture?.();
  }).observe({ type: 'measure' });
}

/** From the last input to the end of the first picture that was begun after it. */
const latency = ({ page }: RunningEditor) =>
  page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const { seen } = window;
        (seen.onPicture = () => {
          const picture = seen.pictures.find(({ startTime }) => startTime >= seen.inputAt);
          if (!picture) return;
          seen.ownMs = picture.sentAt - seen.deliveredAt;
          resolve(picture.end - seen.inputAt);
        })();
      }),
  );

async function dragLatency(editor: RunningEditor, grip: Locator | number[]): Promise<string> {
  const [x, y] = await centreOf(grip);
  const [times, ownTimes]: [number[], number[]] = [[], []];
  await editor.page.mouse.move(x, y);
  await editor.page.mouse.down();
  await editor.settled();
  for (const step of range(80)) {
    await editor.page.mouse.move(x + 8 + (step % 20) * 2, y);
    times.push(await latency(editor));
    // The rest is Chromium holding the event until the screen's next refresh, and the driver.
    ownTimes.push(await editor.page.evaluate(() => window.seen.ownMs));
  }
  await editor.page.mouse.up();
  return `${ms(percentile(times, 0.95))}, of which ${ms(percentile(ownTimes, 0.95))} in the page`;
}

/** Input keeps frames from being rendered ahead, so what follows is drawn as it plays. */
const stayBusy = ({ page }: RunningEditor) =>
  page.evaluate(() => void setInterval(() => window.dispatchEvent(new Event('wheel')), 50));

/** Cached, and then after an edit that leaves only the proxies. */
async function reportPlayback(editor: RunningEditor, job: string): Promise<void> {
  report(`Playback of ${job}, cached`, await playback(editor));
  await stayBusy(editor);
  await editor.set('Hue', 40);
  report('The same straight after an edit', await playback(editor));
}

async function playback(editor: RunningEditor): Promise<string> {
  await editor.press('Home', 'Space');
  await sleep(2000);
  await editor.page.evaluate(() => (window.seen.pictures.length = 0));
  await sleep(6000);
  const pictures = await editor.page.evaluate(() => window.seen.pictures);
  await editor.press('Space');
  const rate =
    ((new Set(pictures.map(({ frame }) => frame)).size - 1) * 1000) / (pictures.at(-1)!.end - pictures[0]!.end);
  return `${rate.toFixed(1)} fps at ${Math.round(
    100 *
      percentile(
        pictures.map(({ scale }) => scale),
        0.5,
      ),
  )}% size`;
}

async function withEditor(
  fields: Fields | undefined,
  work: (editor: RunningEditor, startMs: number, readyMs: number) => Promise<void>,
) {
  rmSync(at('profile'), { recursive: true, force: true });
  const paths = fields && [writeProject(at('bench.keystack'), { duration: SECONDS, ...fields })];
  const began = performance.now();
  const editor = await Editor.start({ profile: at('profile'), paths, size: [1440, 900] });
  const startMs = performance.now() - began;
  try {
    await editor.page.evaluate(watchPage);
    await editor.untilIdle();
    await work(editor, startMs, performance.now() - began);
  } finally {
    await editor.answer('Don’t Save');
    await editor.app.close();
  }
}

async function seeking(editor: RunningEditor): Promise<string> {
  const [first, full]: [number[], number[]] = [[], []];
  const { x, y, width } = (await editor.page.getByRole('slider', { name: 'Playhead' }).boundingBox())!;
  for (const step of range(1, 22)) {
    await editor.page.mouse.move(x + 14 + (width - 28) * ((step * 0.618) % 1), y + 10);
    await editor.page.mouse.down();
    first.push(await latency(editor));
    await editor.page.mouse.up();
    await editor.settled();
    full.push(await editor.page.evaluate(() => window.seen.pictures.at(-1)!.end - window.seen.inputAt));
  }
  return `${ms(percentile(first, 0.5))} to a picture, ${ms(percentile(full, 0.5))} to full quality`;
}

console.log('| Editor | Measured |\n| --- | --- |');
await withEditor(undefined, async (editor, startMs) => {
  report('Start to a usable window', ms(startMs));
  await editor.drop([keyed.layers[1].source.path]);
  report('Drop to first picture', ms(await latency(editor)));
  await editor.untilIdle();
  report('Seek in a 1080p clip, median', await seeking(editor));
});

await withEditor(keyed, async (editor) => {
  await editor.untilIdle();
  report('Idle, share of one core', `${(100 * (await editor.cpuShare(IDLE_SECONDS))).toFixed(1)}%`);
  await reportPlayback(editor, 'a keyed 1080p30 clip over a clip');
  report('Seek straight after an edit, median', await seeking(editor));
  report(
    'Slider move to new picture, 95th percentile',
    await dragLatency(editor, editor.page.getByRole('slider', { name: 'Threshold' })),
  );
  await editor.button('Scopes').click();
  report('Playback with scopes, straight after an edit', await playback(editor));
});

for (const [height, fps] of [
  [1080, 60],
  [2160, 30],
] as const) {
  await withEditor(keyedProject(height, fps), async (editor, _, readyMs) => {
    report(`Making proxies and cached frames for ${SECONDS} s of ${height}p${fps}`, `${Math.round(readyMs / 1000)} s`);
    await reportPlayback(editor, `${height}p${fps}`);
  });
}

await withEditor(keyedProject(1080, 30, [{ type: 'screen-key' }, KEYED[2]!]), (editor) =>
  reportPlayback(editor, '1080p30 with Screen Key'),
);

const tile = (index: number) => ({
  source: { type: 'solid', color: '#c04030', width: 80, height: 80 },
  transform: { position: [((index % 20) - 19) * 45, (Math.floor(index / 20) - 9) * 50] },
});
await withEditor({ layers: range(200).map(tile) }, async (editor) => {
  report('Dragging one layer of 200, 95th percentile', await dragLatency(editor, await editor.onCanvas(0.5, 0.5)));
});

const keys = range(5000).map((index) => ({ time: (index * SECONDS) / 5000, value: index % 90 }));
await withEditor({ layers: [{ ...tile(199), transform: { rotation: { keys } } }] }, async (editor) => {
  report(
    'Dragging a key among 5,000, 95th percentile',
    await dragLatency(editor, editor.button(/^Keyframe at/).nth(20)),
  );
});
