import { writeFileSync } from 'node:fs';
import { writePsdBuffer } from 'ag-psd';
import { writeProject } from '../support/command.js';
import { expect, test } from './support/fixtures.js';
import { BLUE, GREEN, RED, SIZE, writePicture } from './support/media.js';

const MIDDLE = [0.5, 0.5];
const WHITE = [255, 255, 255];

const filled = (color, { width, height }) => ({
  width,
  height,
  data: new Uint8ClampedArray(Buffer.alloc(width * height * 4, Buffer.from([...color, 255]))),
});
const box = (name, color, [left, top, width, height], fields) => ({
  name,
  left,
  top,
  imageData: filled(color, { width, height }),
  ...fields,
});
const WHOLE = [0, 0, SIZE.width, SIZE.height];

function writePsd(path, children, fields) {
  writeFileSync(path, writePsdBuffer({ ...SIZE, children, ...fields }));
  return path;
}

test('layers keep their pictures and places when the file is saved with more', async ({ launch, at }) => {
  const sky = box('Sky', BLUE, WHOLE, { id: 1 });
  const editor = await launch({
    paths: [writePsd(at('art.psd'), [sky, box('Sun', RED, [240, 20, 40, 40], { id: 2 })])],
  });
  await editor.shows([260 / 320, 40 / 180], RED);
  writePsd(at('art.psd'), [
    box('Paper', WHITE, WHOLE, { id: 3 }),
    sky,
    box('Moon', GREEN, [140, 20, 140, 40], { id: 2 }),
  ]);
  await editor.shows([150 / 320, 40 / 180], GREEN);
  await editor.shows([275 / 320, 40 / 180], GREEN);
  await editor.shows([290 / 320, 40 / 180], BLUE);
});

test('a format 1 project finds its layer by number', async ({ launch, at }) => {
  const path = writePsd(at('art.psd'), [
    box('Sky', BLUE, WHOLE),
    { name: 'Folder', children: [box('Sun', RED, WHOLE)] },
  ]);
  const layers = [{ source: { type: 'file', path, part: 1 } }];
  const editor = await launch({ paths: [writeProject(at('old.keystack'), { ...SIZE, layers })] });
  await editor.shows(MIDDLE, RED);
});

test('folders are groups that fade as one, and pass through only where they did', async ({ launch, at }) => {
  const shade = (left) => box('Shade', [128, 128, 128], [left, 0, 80, 180], { blendMode: 'multiply' });
  const pair = [box('Under', RED, [160, 0, 80, 180]), box('Over', [0, 0, 0], [160, 0, 80, 180])];
  const children = [
    box('Paper', [200, 100, 40], WHOLE),
    { name: 'Open', blendMode: 'pass through', children: [shade(0)] },
    { name: 'Closed', blendMode: 'normal', children: [shade(80)] },
    { name: 'Faded', blendMode: 'normal', opacity: 0.5, children: pair },
    box('Base', WHITE, [240, 0, 80, 180], { opacity: 0.5 }),
    box('Clipped', [0, 0, 0], WHOLE, { clipping: true }),
  ];
  const editor = await launch({ paths: [writePsd(at('art.psd'), children)] });
  await editor.shows([1 / 8, 0.5], [100, 50, 20]);
  await editor.shows([3 / 8, 0.5], [128, 128, 128]);
  await editor.shows([5 / 8, 0.5], [100, 50, 20]);
  await editor.shows([7 / 8, 0.5], [100, 50, 20]);
  await expect(editor.page.locator('.notice')).toHaveCount(0);
});

test('what the layers cannot carry is named, and the flat picture is offered', async ({ launch, at }) => {
  const children = [
    box('Sky', BLUE, WHOLE, { effects: { dropShadow: [{ enabled: true }] } }),
    box('Sun', RED, [0, 0, 40, 40], { blendMode: 'vivid light' }),
    { name: 'Negative', adjustment: { type: 'invert' } },
  ];
  const editor = await launch({ paths: [writePsd(at('art.psd'), children, { imageData: filled(GREEN, SIZE) })] });
  await expect(editor.page.locator('.notice')).toContainText(
    'the style of “Sky”, the vivid light mode of “Sun” and the adjustment layer “Negative”',
  );
  await editor.shows(MIDDLE, BLUE);
  await editor.button('Use the flat picture').click();
  await editor.shows(MIDDLE, GREEN);
  expect(await editor.layerNames()).toEqual(['art.psd']);
});

test('a document ends at its own edges, whatever its layers hold beyond them', async ({ launch, at }) => {
  const children = [box('Wide', BLUE, [-100, 0, 300, 100]), box('Dot', RED, [40, 40, 20, 20])];
  const psd = writePsd(at('small.psd'), children, { width: 100, height: 100 });
  const editor = await launch({ paths: [writePicture(at('wall.png'), () => WHITE), psd] });
  await editor.shows([205 / 320, 0.5], BLUE);
  await editor.shows([215 / 320, 0.5], WHITE);
});

test('a document many times the canvas keeps its edges', async ({ launch, at }) => {
  const children = [box('Sky', BLUE, [0, 0, 1600, 900]), box('Corner', RED, [0, 0, 160, 160])];
  const psd = writePsd(at('large.psd'), children, { width: 1600, height: 900 });
  const editor = await launch({ paths: [writePicture(at('wall.png'), () => WHITE), psd] });
  await editor.shows([0.04, 0.08], RED);
  await editor.shows([0.96, 0.92], BLUE);
});
