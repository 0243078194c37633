import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { range } from 'es-toolkit';
import { attempt, keystack, readPng, writeProject } from '../support/command.js';
import { ffmpeg } from '../support/ffmpeg.js';
import { expect, test } from './support/fixtures.js';
import { BLUE, countingClip, RED, writePicture } from './support/media.js';

const MIDDLE = [0.5, 0.5];
const SMALL = { width: 32, height: 18 };

const greyOf = (number) => Array(3).fill(20 + (number % 100) * 7);

function writeRun(folder, numbers) {
  mkdirSync(folder, { recursive: true });
  return numbers.map((number) => writePicture(`${folder}/shot.${number}.png`, () => greyOf(number), SMALL));
}

const tear = (path) => (writeFileSync(path, readFileSync(path).subarray(0, 50)), path);

test('typed settings outlast a save and the next drop, and the others still come from the clip', async ({
  launch,
  at,
}) => {
  const first = await launch();
  await first.press('ControlOrMeta+,');
  await first.page.getByRole('combobox', { name: 'Format' }).selectOption('HD, 1920 × 1080');
  await first.type(first.page.getByRole('combobox', { name: 'Frame rate' }), 30);
  await first.button('Done').click();
  await first.saveAs(at('typed.keystack'));
  await first.kill();

  const editor = await launch({ profile: at('second'), paths: [at('typed.keystack')] });
  await expect.poll(editor.title).toContain('typed');
  await editor.drop([countingClip(at('clip.mp4'))]);
  await expect(editor.layers).toHaveCount(1);
  expect(await editor.saveAs(at('after.keystack'))).toMatchObject({ width: 1920, height: 1080, fps: 30, duration: 2 });
});

test('a project that a script wrote keeps its settings', async ({ launch, at }) => {
  const settings = { width: 400, height: 400, fps: 24, duration: 7 };
  const editor = await launch({ paths: [writeProject(at('script.keystack'), settings), countingClip(at('clip.mp4'))] });
  await expect(editor.layers).toHaveCount(1);
  expect(await editor.saveAs(at('after.keystack'))).toMatchObject(settings);
});

test('a sequence that is dropped with a slow GIF plays every frame', async ({ launch, at }) => {
  ffmpeg(['-f', 'lavfi', '-i', 'testsrc=s=32x18:r=10:d=1', at('slow.gif')]);
  const editor = await launch();
  await editor.drop([at('slow.gif'), ...writeRun(at('run'), range(1, 21))]);
  await expect(editor.layers).toHaveCount(2);
  await editor.saveAs(at('both.keystack'));
  await keystack(['render', at('both.keystack'), '-o', at('out-{frame}.png')]);
  const frames = readdirSync(at(''))
    .filter((name) => name.startsWith('out-'))
    .sort();
  expect(frames.map((name) => readPng(at(name)).at(16, 9)[0])).toEqual(range(1, 21).map((number) => greyOf(number)[0]));
});

test('a part of a run plays alone, also once collected, and no export replaces its frames', async ({ launch, at }) => {
  const run = writeRun(at('run'), range(1001, 1031));
  const editor = await launch();
  await editor.drop(run.slice(10, 24));
  await editor.shows(MIDDLE, greyOf(1011));
  await editor.press('End');
  await editor.shows(MIDDLE, greyOf(1024));
  const project = await editor.saveAs(at('part.keystack'));
  expect(project.duration).toBe(14 / 30);

  await editor.answer(at('bundle'));
  await editor.command('Collect Files');
  await expect.poll(() => existsSync(at('bundle/part.keystack'))).toBe(true);
  await keystack(['render', at('bundle/part.keystack'), '--time', 13.5 / 30, '-o', at('last.png')]);
  expect(readPng(at('last.png')).at(16, 9)).toEqual([...greyOf(1024), 255]);
  const before = readFileSync(run[15]);
  expect((await attempt(['render', at('part.keystack'), '--force', '-o', run[15]])).status).not.toBe(0);
  expect(readFileSync(run[15])).toEqual(before);

  await editor.button('Source settings').click();
  await editor.button('Play all').click();
  await editor.shows(MIDDLE, greyOf(1014));
});

test('a folder becomes what its files would, and one that holds a run alone is a clip', async ({ launch, at }) => {
  mkdirSync(at('mixed/old'), { recursive: true });
  for (const name of ['logo.png', 'photo1.png', 'photo2.png']) writePicture(at(`mixed/${name}`), () => RED);
  countingClip(at('mixed/clip.mp4'));
  writeFileSync(at('mixed/.DS_Store'), 'x');
  writeRun(at('walk'), [1, 2, 3]);
  const editor = await launch();
  await editor.drop([at('mixed'), at('walk')]);
  await expect.poll(editor.layerNames).toEqual(['walk', 'photo2.png', 'photo1.png', 'logo.png', 'clip.mp4']);
  await expect(editor.page.getByText('left out: old.')).toBeVisible();
  await expect(editor.page.getByRole('alert')).toHaveCount(0);
});

test('missing frames keep the timing, are named, and play once they arrive', async ({ launch, at }) => {
  const run = writeRun(at('shot'), [1001, 1002, 1003, 1007, 1008, 1009]);
  const { stderr } = await keystack(['apply', at('shot'), '--time', 6.5 / 30, '-o', at('seventh.png')]);
  expect(stderr).toContain('shot: frames 1004 to 1006 are missing');
  expect(readPng(at('seventh.png')).at(16, 9)).toEqual([...greyOf(1007), 255]);

  const editor = await launch();
  await editor.drop(run);
  await editor.button('Play as a sequence').click();
  await expect(editor.page.getByRole('alert')).toContainText('frames 1004 to 1006 are missing');
  await editor.goTo(4);
  await editor.shows(MIDDLE, greyOf(1003));
  await expect(editor.layers.getByRole('img', { name: 'Frames 1004 to 1006' })).toBeVisible();
  await expect(editor.page.getByRole('note')).toContainText('Frames 1004 to 1006');
  writeRun(at('shot'), [1005]);
  await editor.shows(MIDDLE, greyOf(1005));
});

test('every broken file and frame is named when it comes in', async ({ launch, at }) => {
  const names = [...'abcdefg'].map((letter) => `torn-${letter}.png`);
  const run = writeRun(at('run'), range(1, 15));
  [run[0], run[8]].forEach(tear);
  const editor = await launch();
  await editor.drop([...names.map((name) => tear(writePicture(at(name), () => RED))), ...run]);
  await expect(editor.page.getByRole('alert')).toHaveText([
    new RegExp(names.join('.*')),
    /shot\.1\.png and shot\.9\.png: the picture is damaged/,
  ]);
  await editor.goTo(1);
  await editor.shows(MIDDLE, greyOf(2));
});

test('only pixel art gets Nearest sampling', async ({ launch, at }) => {
  const square = (side) => ({ width: side, height: side });
  const disc = (side) => (x, y) => Math.min(1, Math.max(0, side * 0.4 - Math.hypot(x - side / 2, y - side / 2)));
  const palette = [RED, BLUE, [250, 220, 90], [0, 0, 0, 0]];
  writeFileSync(
    at('mark.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"><rect width="16" height="16"/></svg>',
  );
  const editor = await launch({
    paths: [
      writePicture(at('wall.png'), () => BLUE),
      at('mark.svg'),
      writePicture(at('logo.png'), (x, y) => [...RED, 255 * disc(160)(x, y)], square(160)),
      writePicture(at('icon.png'), (x, y) => Array(3).fill(255 * disc(24)(x, y)), square(24)),
      writePicture(at('sprite.png'), (x, y) => palette[((x >> 1) * y) % 4], square(32)),
    ],
  });
  await expect(editor.layers).toHaveCount(5);
  const { layers } = await editor.saveAs(at('small.keystack'));
  expect(layers.filter(({ sampling }) => sampling === 'nearest').map(({ name }) => name)).toEqual(['sprite.png']);
});
