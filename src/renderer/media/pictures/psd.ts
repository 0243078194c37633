// Photoshop documents: the flat picture, or one layer with its masks applied.
import { getCompositeImageData, getLayerImageData, getLayerMaskImageData, initializeCanvas, readPsd } from 'ag-psd';
import type { Layer, PixelData, Psd } from 'ag-psd';
import type { Point } from '@/shared/geometry';
import { checkPictureSize } from '@/shared/limits';
import type { PartRef } from '@/shared/project';
import { dataViewOf, type Bytes } from '@/shared/bytes';
import { fullScaleOf } from '../samples';
import type { RgbaPixels } from '../types';
import { finishPicture, type DecodedPicture } from './picture';

/** A layer that has pixels, with what its surroundings do to it. */
interface Leaf {
  readonly layer: Layer;
  /** Outermost first. */
  readonly groups: readonly Layer[];
  /** The layer whose shape it is clipped to. */
  readonly base: Layer | undefined;
}

interface Box {
  readonly left?: number;
  readonly top?: number;
  readonly right?: number;
  readonly bottom?: number;
}

const HEADER = { heightAt: 14, widthAt: 18 };

// The library would ask a document for its canvases, and a worker has none.
initializeCanvas(
  (width, height) => new OffscreenCanvas(width, height) as unknown as HTMLCanvasElement,
  (width, height) => ({ width, height, data: new Uint8ClampedArray(width * height * 4) }) as ImageData,
);

export function readDocument(bytes: Bytes): Psd {
  checkPictureSize(dataViewOf(bytes).getUint32(HEADER.widthAt), dataViewOf(bytes).getUint32(HEADER.heightAt));
  return readPsd(bytes, { useRawData: true, skipThumbnail: true, skipLinkedFilesData: true });
}

/** Image resource 1039, which ag-psd does not hand over. */
function profileOf(bytes: Bytes): Uint8Array | undefined {
  const view = dataViewOf(bytes);
  const section = 30 + view.getUint32(26);
  const even = (length: number) => length + (length % 2);
  for (let at = section + 4; at < section + 4 + view.getUint32(section);) {
    const lengthAt = at + 6 + even(1 + bytes[at + 6]!);
    const length = view.getUint32(lengthAt);
    if (view.getUint16(at + 4) === 1039) return bytes.subarray(lengthAt + 4, lengthAt + 4 + length);
    at = lengthAt + 4 + even(length);
  }
  return undefined;
}

export function toPixels(image: PixelData | undefined): RgbaPixels {
  if (!image) throw new Error('this part of the document holds no pixels.');
  const { data, width, height } = image;
  const samples = data instanceof Uint8ClampedArray ? new Uint8Array(data.buffer) : data;
  return { kind: 'rgba', data: samples, width, height };
}

export const hasPixels = ({ left = 0, top = 0, right = 0, bottom = 0 }: Box) => right > left && bottom > top;

export const leavesOf = (layers: readonly Layer[] = [], groups: readonly Layer[] = []): Leaf[] =>
  layers.flatMap((layer, index) => {
    if (layer.children) return leavesOf(layer.children, [...groups, layer]);
    const base = layer.clipping ? layers.slice(0, index).findLast(({ clipping }) => !clipping) : undefined;
    return hasPixels(layer) ? [{ layer, groups, base }] : [];
  });

/** How much of a layer shows at a point of the document, from 0 to 1. */
type Coverage = (x: number, y: number) => number;

function channelOf(image: PixelData | undefined, channel: number, { left = 0, top = 0 }: Box, outside = 0): Coverage {
  if (!image) return () => outside;
  const { data, width, height } = toPixels(image);
  const fullScale = fullScaleOf(data);
  return (x, y) => {
    const isInside = x >= left && y >= top && x < left + width && y < top + height;
    return isInside ? data[((y - top) * width + x - left) * 4 + channel]! / fullScale : outside;
  };
}

function maskOf(layer: Layer): Coverage {
  const { mask } = layer;
  // A shape's pixels are cut to its outline already.
  const isOutline = layer.vectorFill && mask?.fromVectorData;
  if (!mask || mask.disabled || isOutline) return () => 1;
  return channelOf(getLayerMaskImageData(layer), 0, mask, (mask.defaultColor ?? 0) / 255);
}

function shapeOf(layer: Layer): Coverage {
  const mask = maskOf(layer);
  if (!layer.children) {
    const alpha = channelOf(getLayerImageData(layer), 3, layer);
    return (x, y) => alpha(x, y) * mask(x, y);
  }
  const members = layer.children.filter(({ hidden, clipping }) => !hidden && !clipping).map(shapeOf);
  return (x, y) => members.reduce((under, member) => under + (1 - under) * member(x, y), 0) * mask(x, y);
}

export const decodePsd = (bytes: Bytes): DecodedPicture =>
  finishPicture(toPixels(getCompositeImageData(readDocument(bytes))), { profile: profileOf(bytes) });

export function refsOf(layers: readonly Layer[]): Map<Layer, PartRef> {
  const counts = new Map<string, number>();
  return new Map(
    layers.map((layer) => {
      const { id, name = '', left, top, right, bottom } = layer;
      const namesakes = counts.get(name) ?? 0;
      counts.set(name, namesakes + 1);
      const center: Point = [(left! + right!) / 2, (top! + bottom!) / 2];
      return [layer, { ...(id !== undefined && { id }), name, namesakes, center }];
    }),
  );
}

function findLeaf(leaves: readonly Leaf[], part: number | PartRef): Leaf | undefined {
  if (typeof part === 'number') return leaves[part];
  const namesakes = leaves.filter(({ layer }) => (layer.name ?? '') === part.name);
  const hasId = ({ layer }: Leaf) => part.id !== undefined && layer.id === part.id;
  return namesakes.find(hasId) ?? leaves.find(hasId) ?? namesakes[part.namesakes];
}

/** Adds clear margins that put a point of the document at the picture's centre. */
function centredOn([x, y]: Point, pixels: RgbaPixels, { left = 0, top = 0, right = 0, bottom = 0 }: Box): RgbaPixels {
  const [width, height] = [2 * Math.max(x - left, right - x), 2 * Math.max(y - top, bottom - y)];
  if (width === pixels.width && height === pixels.height) return pixels;
  checkPictureSize(width, height);
  const data = new (pixels.data.constructor as new (length: number) => RgbaPixels['data'])(width * height * 4);
  const [across, down, rowLength] = [left - x + width / 2, top - y + height / 2, pixels.width * 4];
  for (let row = 0; row < pixels.height; row++)
    data.set(pixels.data.subarray(row * rowLength, (row + 1) * rowLength), ((down + row) * width + across) * 4);
  return { kind: 'rgba', data, width, height };
}

export function decodePsdPart(bytes: Bytes, part: number | PartRef): DecodedPicture {
  const leaf = findLeaf(leavesOf(readDocument(bytes).children), part);
  const isCounted = typeof part === 'number';
  if (!leaf) throw new Error(`the document no longer has a layer ${isCounted ? part + 1 : `“${part.name}”`}.`);
  const { layer, groups, base } = leaf;
  const pixels = toPixels(getLayerImageData(layer));
  const { data, width, height } = pixels;
  const rounded = data instanceof Float32Array ? (value: number) => value : Math.round;
  const limits = [...[...groups, layer].filter(({ mask }) => mask).map(maskOf), ...(base ? [shapeOf(base)] : [])];
  for (const coverage of limits) {
    for (let y = 0, at = 3; y < height; y++) {
      for (let x = 0; x < width; x++, at += 4)
        data[at] = rounded(data[at]! * coverage(layer.left! + x, layer.top! + y));
    }
  }
  return finishPicture(isCounted ? pixels : centredOn(part.center, pixels, layer), { profile: profileOf(bytes) });
}
