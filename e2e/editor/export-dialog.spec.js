import { readdirSync, readFileSync } from 'node:fs';
import { writeProject } from '../support/command.js';
import { readPixels } from '../support/ffmpeg.js';
import { readIndexed, writeIndexed } from '../support/indexed-png.js';
import { expectColor } from './support/editor.js';
import { expect, test } from './support/fixtures.js';
import { countingClip, greyOfFrame, isInSubject, RED, writePicture } from './support/media.js';

const turnOn = (name) => (dialog) => dialog.getByRole('switch', { name }).click();

test('transparency reaches a WebM, a GIF, a WebP and a deep PNG, and a JPEG warns', async ({ launch, at }) => {
  const editor = await launch({
    paths: [writePicture(at('cut.png'), (x, y) => (isInSubject(x, y) ? RED : [0, 0, 0, 0]))],
  });
  await editor.shows([0.5, 0.5], RED);
  await editor.press('ArrowRight', 'ArrowRight', 'O');

  await editor.export('For the web, with transparency', at('out.webm'));
  await editor.export('Animated GIF', at('out.gif'));
  await editor.export('This frame', at('out.webp'), (dialog) => editor.button('WebP', dialog).click());
  await editor.export('This frame', at('out.png'), async (dialog) => {
    await editor.button('PNG', dialog).click();
    await editor.button('16-bit', dialog).click();
  });
  for (const name of ['out.webm', 'out.gif', 'out.webp', 'out.png']) {
    const picture = readPixels(at(name));
    expectColor(picture.at(160, 90), [...RED, 255], 5);
    expect(picture.at(10, 10)[3], name).toBe(0);
  }
  expect(readPixels(at('out.png')).video.pix_fmt).toBe('rgba64be');

  await editor.export('This frame', at('out.jpg'), async (dialog) => {
    await editor.button('JPEG', dialog).click();
    await editor.set('Size', 50, dialog);
    await expect(dialog.getByRole('note')).toContainText('no transparency');
  });
  const small = readPixels(at('out.jpg'));
  expect(small).toMatchObject({ width: 160, height: 90 });
  expectColor(small.at(80, 45), RED, 5);
});

test('a sequence and a sprite sheet can stop where a trimmed clip ends', async ({ launch, at }) => {
  const editor = await launch({ paths: [countingClip(at('count.mp4'))] });
  await editor.shows([0.5, 0.5], greyOfFrame(0));
  await editor.goTo(3);
  await editor.press(']');

  await editor.export('Image sequence', at('walk.png'), turnOn('Stop where the last clip ends'));
  const frames = readdirSync(at('.')).filter((name) => name.startsWith('walk'));
  expect(frames).toHaveLength(4);
  frames.forEach((name, frame) => expectColor(readPixels(at(name)).at(10, 10), greyOfFrame(frame)));

  await editor.export('Sprite sheet', at('sheet.png'));
  const sheet = readPixels(at('sheet.png'));
  const cells = Object.values(JSON.parse(readFileSync(at('sheet.json'), 'utf8')).frames);
  expect(cells).toHaveLength(4);
  cells.forEach(({ frame: { x, y } }, frame) => expectColor(sheet.at(x + 10, y + 10), greyOfFrame(frame)));
});

test('an indexed PNG can be exported with its own indices', async ({ launch, at }) => {
  const indices = Array.from({ length: 256 }, (_, pixel) => (pixel < 16 ? 0 : pixel < 32 ? 2 : 1));
  const palette = [
    [0, 0, 255, 255],
    [...RED, 255],
    [0, 0, 0, 0],
  ];
  const editor = await launch({ paths: [writeIndexed(at('sprite.png'), { width: 16, height: 16 }, indices, palette)] });
  await editor.shows([0.5, 0.5], RED);
  await editor.export('This frame', at('out.png'), (dialog) => editor.button('Indexed', dialog).click());
  const written = readIndexed(at('out.png'));
  expect([written.indices, written.palette.slice(0, 3)]).toEqual([indices, palette]);
});

test('a missing font is named on its Source node and in the export dialog', async ({ launch, at }) => {
  const layers = [{ name: 'Title', source: { type: 'text', font: 'Absent Face' } }];
  const editor = await launch({ paths: [writeProject(at('title.keystack'), { width: 320, height: 180, layers })] });
  await editor.page.locator('.badge[data-tip*="Absent Face"]').click();
  await expect(editor.page.getByRole('region', { name: 'Source' })).toContainText('“Absent Face” is not installed');
  await editor.press('ControlOrMeta+E');
  await expect(editor.page.getByRole('dialog').getByRole('note')).toContainText('Title: the font “Absent Face”');
});
