import { noop } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { copy } from '@/shaders/operations/basic';
import { BUILT_IN_PRESETS } from '@/shaders/presets';
import { catalog } from '@/shaders/registry';
import { text } from '@/shaders/sources/text';
import { readProject } from '@/shared/format/project-file';
import { exactMoment } from '@/shared/time';
import { FILES } from '@/testing/random-projects';
import { planPass, structureOf } from '../fuse/pass';
import { fetchFrame } from '../fetch/fetch';
import { askFrame } from './ask';
import { composeScene } from './compose';
import { frameKey } from './frame-key';
import { placeFrame } from './place';

async function plan(layers, time = 0) {
  const project = readProject({ width: 64, height: 64, layers }, catalog);
  const planned = askFrame(project, placeFrame(project, exactMoment(time), {}, noop), {}, () => ({}));
  const { picture, layers: scenes } = composeScene(planned, await fetchFrame(planned, {}));
  return {
    picture,
    scenes,
    pass: planPass(copy(picture, picture.rect)),
  };
}

const gradient = (fields) => ({ source: { type: 'gradient' }, ...fields });
const graded = (hue) =>
  gradient({
    effects: [
      { type: 'chroma-key', params: { color: '#0f0' } },
      { type: 'hsv', params: { hue } },
    ],
  });

test('per-pixel effects and the blend beneath them need no texture in between', async () => {
  expect((await plan([gradient(), graded(30)])).pass.textures).toEqual([]);
});

test('a slider changes the picture and its uniforms, but not the shader', async () => {
  const [first, second] = [await plan([graded(30)]), await plan([graded(40)])];
  expect(second.picture.key).not.toBe(first.picture.key);
  expect(structureOf(second.pass)).toBe(structureOf(first.pass));
});

test('what cannot be seen is left out', async () => {
  const { key } = (await plan([gradient()])).picture;
  const unseen = [
    [graded(30), gradient()],
    [gradient(), gradient({ visible: false }), gradient({ opacity: 0 }), gradient({ start: 2 })],
    [gradient({ effects: [{ type: 'hsv' }, { type: 'blur', enabled: false }] })],
  ];
  for (const layers of unseen) expect((await plan(layers)).picture.key).toBe(key);
});

test('a blur is found again while a later effect changes', async () => {
  const hue = {
    keys: [
      { time: 0, value: 10 },
      { time: 1, value: 90 },
    ],
  };
  const layers = [gradient({ effects: [{ type: 'blur' }, { type: 'hsv', params: { hue } }] })];
  const texturesAt = async (time) => (await plan(layers, time)).pass.textures.map(({ key }) => key);
  expect(await texturesAt(0)).toHaveLength(1);
  expect(await texturesAt(1)).toEqual(await texturesAt(0));
});

test('no shader outgrows what WebGL2 promises, however many layers there are', async () => {
  const layers = Array.from({ length: 300 }, (_, index) =>
    gradient({ blend: 'screen', transform: { rotation: index + 0.5 }, crop: { left: index % 60 } }),
  );
  const { pass } = await plan(layers);
  expect(pass.textures.length).toBeLessThanOrEqual(16);
  expect(pass.stages.length).toBeLessThanOrEqual(41);
});

test('every built-in preset changes the picture', async () => {
  const { key } = (await plan([gradient()])).picture;
  for (const { name, effects } of BUILT_IN_PRESETS)
    expect((await plan([gradient({ effects })])).picture.key, name).not.toBe(key);
});

test('a frame’s key changes with its pixels alone', async () => {
  const hsv = (fields) => ({ type: 'hsv', params: { hue: 30 }, ...fields });
  const key = await keyOf([gradient({ effects: [hsv()] })]);
  const same = [
    [gradient({ name: 'Sky', locked: true, volume: 0, effects: [hsv({ name: 'Warm', collapsed: true })] })],
    [gradient({ effects: [hsv()], start: -3 }), graded(10), graded(20)]
      .with(1, gradient({ visible: false }))
      .with(2, gradient({ start: 1 })),
  ];
  for (const layers of same) expect(await keyOf(layers)).toBe(key);
  expect(await keyOf([gradient({ effects: [hsv()] })], 2)).toBe(key);

  const changes = [
    { opacity: 0.5 },
    { blend: 'screen' },
    { sampling: 'nearest' },
    { crop: { left: 1 } },
    { transform: { anchor: [1, 0] } },
    { source: { type: 'gradient', shape: 'radial' } },
    { effects: [hsv({ mix: 0.5 })] },
    { effects: [hsv({ enabled: false })] },
    { effects: [hsv({ inputs: { matte: { node: 'source' } } })] },
    { effects: [hsv(), { type: 'grain' }] },
  ];
  const keys = await Promise.all(changes.map((fields) => keyOf([gradient({ effects: [hsv()], ...fields })])));
  keys.push(key, await keyOf([gradient(changes.at(-1))], 1));
  expect(new Set(keys).size).toBe(changes.length + 2);
});

test('a long chain of glows grows only as far as can be seen', async () => {
  const { scenes } = await plan([gradient({ effects: Array(50).fill({ type: 'glow' }) })]);
  const widths = [...scenes.values().next().value.nodes.values()].map(({ picture }) => picture.rect.width);
  expect(Math.max(...widths)).toBeLessThan(1000);
});

async function keyOf(layers, time = 0) {
  const project = readProject({ width: 64, height: 64, layers }, catalog);
  const open = (layer) => ({ info: FILES[layer.source.path] });
  const planned = askFrame(project, placeFrame(project, exactMoment(time), {}, noop), {}, open);
  return frameKey(planned, async ({ path }) => path);
}

test('sound has no part in a frame’s key', async () => {
  const file = (path, fields) => ({ source: { type: 'file', path, ...fields } });
  const key = await keyOf([file('clip.mov')]);
  expect(await keyOf([file('music.wav'), file('clip.mov', { soundTracks: [2] })])).toBe(key);
  expect(await keyOf([file('clip.mov', { range: 'full' })])).not.toBe(key);
});

test('a frame’s key changes once a missing font is installed', async () => {
  const title = [{ source: { type: 'text', font: 'Later' } }];
  using _size = vi.spyOn(text, 'size').mockReturnValue({ width: 20, height: 10 });
  using warnings = vi.spyOn(text, 'warnings').mockReturnValue(['the font is not installed.']);
  const key = await keyOf(title);
  expect(await keyOf(title)).toBe(key);
  warnings.mockReturnValue([]);
  expect(await keyOf(title)).not.toBe(key);
});
