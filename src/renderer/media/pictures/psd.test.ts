import { initializeCanvas, writePsdUint8Array, type Layer } from 'ag-psd';
import { expect, test } from 'vitest';
import type { Bytes } from '../bytes';
import type { RgbaPixels } from '../types';
import { decodePsdPart, listPsdParts } from './psd';

const imageOf = (width: number, height: number, rgba = [0, 0, 0, 0]) => ({
  width,
  height,
  data: Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => rgba[at % 4]!),
});
// Node has no canvas, and only its blank pictures are needed.
initializeCanvas(null!, imageOf as never);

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

test('layers keep their place and blend, and take on their group’s opacity and visibility', () => {
  expect(listPsdParts(file)).toEqual([
    { part: 0, name: 'Masked', position: [-3, 0], opacity: 1, blend: 'add', visible: true },
    { part: 1, name: 'Base', position: [-1, 0], opacity: 0.6, blend: 'normal', visible: false },
    { part: 2, name: 'Clipped', position: [-1, 0], opacity: 0.6, blend: 'normal', visible: false },
  ]);
});

test('a mask and a clipping base cut the layer', () => {
  expect(alphasOf(0)).toEqual([128, 255]);
  expect(alphasOf(2)).toEqual([0, 255, 255, 0]);
});
