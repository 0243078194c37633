import { writePsdUint8Array, type Layer } from 'ag-psd';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Bytes } from '@/shared/bytes';
import type { RgbaPixels } from '../types';
import { decodePsdPart } from './psd';
import { readPsdLayers } from './psd-layers';

const imageOf = (width: number, height: number, rgba = [0, 0, 0, 0]) => ({
  width,
  height,
  data: Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => rgba[at % 4]!),
});

const box = (name: string, left: number, width: number, fields: Layer = {}): Layer => ({
  name,
  left,
  top: 0,
  imageData: imageOf(width, 1, [200, 100, 50, 255]),
  ...fields,
});

const halfMask = { left: 0, top: 0, defaultColor: 255, imageData: imageOf(1, 1, [128, 128, 128, 255]) };
const children = [
  box('Masked', 0, 2, { mask: halfMask, blendMode: 'linear dodge' }),
  {
    name: 'Group',
    opacity: 0.6,
    hidden: true,
    children: [box('Base', 2, 2), box('Clipped', 1, 4, { clipping: true })],
  },
];
const file = writePsdUint8Array({ width: 8, height: 1, children }, { noBackground: true }) as Bytes;
const alphasOf = (part: number) =>
  [...(decodePsdPart(file, part).pixels as RgbaPixels).data].filter((_, at) => at % 4 === 3);

test('layers keep their place and blend, and a folder keeps its own opacity and visibility', () => {
  expect(readPsdLayers(file).parts).toMatchObject([
    { name: 'Masked', position: [-3, 0], opacity: 1, blend: 'add', visible: true },
    {
      name: 'Group',
      opacity: 0.6,
      visible: false,
      members: [
        { name: 'Base', position: [-1, 0], opacity: 1, visible: true },
        { name: 'Clipped', position: [-1, 0], opacity: 1, visible: true },
      ],
    },
  ]);
});

test('a layer is found again in any order: by its id when renamed, and by its name when it has no id', async () => {
  const order = fc.shuffledSubarray([1, 2, 3, 4, 5], { minLength: 5 });
  const property = fc.asyncProperty(order, fc.boolean(), async (shuffled, hasIds) => {
    const write = (widths: number[], suffix: string) => {
      const layers = widths.map((width) => box(`Layer ${width}${suffix}`, 0, width, hasIds ? { id: width } : {}));
      return writePsdUint8Array({ width: 8, height: 1, children: layers }, { noBackground: true }) as Bytes;
    };
    const saved = write(shuffled, hasIds ? ' renamed' : '');
    const { parts } = readPsdLayers(write([1, 2, 3], ''));
    expect(parts.map((part) => 'ref' in part && decodePsdPart(saved, part.ref).pixels.width)).toEqual([1, 2, 3]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a mask and a clipping base cut the layer', () => {
  expect(alphasOf(0)).toEqual([128, 255]);
  expect(alphasOf(2)).toEqual([0, 255, 255, 0]);
});

test('the outline of a shape does not cut it a second time', () => {
  const vectorFill = { type: 'color', color: { r: 0, g: 0, b: 0 } } as const;
  const shape = box('Shape', 0, 1, { vectorFill, mask: { ...halfMask, fromVectorData: true } });
  shape.imageData!.data[3] = 128;
  const bytes = writePsdUint8Array({ width: 1, height: 1, children: [shape] }, { noBackground: true }) as Bytes;
  expect((decodePsdPart(bytes, 0).pixels as RgbaPixels).data[3]).toBe(128);
});
