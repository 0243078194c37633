import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalog, effectCatalog } from '@/shaders/registry';
import { fieldMutationsOf, mutationsOf, SEEDED } from '@/testing/mutations';
import { parsePreset, serializePreset } from './preset-file';
import { parseProject, serializeProject } from './project-file';

const textOf = (fields) => JSON.stringify({ format: 'keystack', version: 1, ...fields }, null, 2);
const parse = (text) => parseProject(text, catalog);
const solid = (fields) => ({ source: { type: 'solid' }, ...fields });

const everyEffect = [...effectCatalog.keys()].map((type) => ({ type, id: type }));
const hue = {
  keys: [
    { time: 0, value: 0, easing: [0.4, 0, 0.6, 1] },
    { time: 1, value: 90 },
  ],
};
const SAMPLE = textOf({
  fps: '30000/1001',
  range: [1, 2],
  layers: [
    { id: 'clip', source: { type: 'file', path: 'a.mp4' }, effects: everyEffect },
    { source: { type: 'group', layers: [{ source: { type: 'text' } }] } },
    solid({ effects: [{ type: 'hsv', params: { hue }, inputs: { matte: { layer: 'clip' } } }] }),
  ],
  variants: [{ name: 'Red', values: { hsv: { hue: 10 } } }],
});

describe('a project file', () => {
  test('is saved with every parameter, and reads back the same', () => {
    const project = parse(SAMPLE);
    expect(parse(serializeProject(project))).toEqual(project);
    for (const { type, params } of JSON.parse(serializeProject(project)).layers[0].effects) {
      expect(Object.keys(params)).toEqual(Object.keys(effectCatalog.get(type).params));
    }
  });

  test('keeps an effect that this version does not know', () => {
    const effect = { type: 'time-warp', params: { curve: [{ a: 1 }] }, inputs: { flow: { node: 'source' } } };
    const saved = JSON.parse(serializeProject(parse(textOf({ layers: [solid({ effects: [effect] })] }))));
    expect(saved.layers[0].effects[0]).toMatchObject(effect);
  });

  test.each([
    [textOf({ version: 3 }), /newer Keystack/],
    [textOf({ layers: [solid({ opacity: 'half' })] }), /^line 9: layers\[0\]\.opacity: expected number/],
    [textOf({ layers: [solid({ opacty: 1 })] }).replaceAll('\n', '\r\n'), /^line 9: .*opacty: there is no such field/],
    ['{\n"format": "keystack",\n"width": 1 2}', /^line 3: not valid JSON/],
    ['', /not valid JSON/],
    ['[]', /not a Keystack project/],
  ])('names the fault in case %#', (text, fault) => expect(() => parse(text)).toThrow(fault));

  test('is accepted at each limit and refused past it', () => {
    const nested = (depth) => (depth ? [{ source: { type: 'group', layers: nested(depth - 1) } }] : []);
    const limits = [
      [1000, (count) => ({ layers: Array(count).fill(solid()) }), /1,000 layers/],
      [200, (count) => ({ layers: [solid({ effects: Array(count).fill({ type: 'hsv' }) })] }), /200 effects/],
      [32, (depth) => ({ layers: nested(depth) }), /32 deep/],
      [32_768, (width) => ({ width }), /32768/],
      [16_384, (side) => ({ width: side, height: side }), /268 megapixels/],
    ];
    for (const [limit, fieldsFor, message] of limits) {
      expect(() => parse(textOf(fieldsFor(limit)))).not.toThrow();
      expect(() => parse(textOf(fieldsFor(limit + 1)))).toThrow(message);
    }
  });
});

const PRESET = JSON.stringify({ format: 'keystack-preset', name: 'Look', effects: everyEffect });

test.each([
  ['project', SAMPLE, parse, serializeProject],
  ['preset', PRESET, parsePreset, serializePreset],
])('a damaged %s either reads and saves again, or gets a plain message', async (_kind, sample, read, write) => {
  const full = write(read(sample, effectCatalog));
  const damaged = fc.oneof(mutationsOf(full), fieldMutationsOf(full), fieldMutationsOf(sample));
  const property = fc.property(damaged, (text) => {
    let document;
    try {
      document = read(text, effectCatalog);
    } catch (error) {
      expect(error).not.toBeInstanceOf(TypeError);
      return void expect(error.message).toMatch(/\.$/);
    }
    expect(write(read(write(document), effectCatalog))).toBe(write(document));
  });
  await fc.assert(property, SEEDED);
});
