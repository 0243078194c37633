// Every kind of layer source, behind one interface.
import { clamp } from 'es-toolkit';
import { defineKernel } from '@/shaders/core/kernel';
import { draw, EMPTY, type Picture } from '@/shaders/core/picture';
import { fill } from '@/shaders/operations/basic';
import { effectCatalog } from '@/shaders/registry';
import gradientGlsl from '@/shaders/sources/gradient.glsl?raw';
import placeholderGlsl from '@/shaders/sources/placeholder.glsl?raw';
import { parseColor } from '@/shared/color';
import { naming } from '@/shared/errors';
import { rectOf, roundOut, type Point, type Size } from '@/shared/geometry';
import { SOURCE_PARAMS } from '@/shared/layer-params';
import { sourceTimeOf } from '@/shared/layer-time';
import { initialValues, valuesAt } from '@/shared/params';
import { fileName } from '@/shared/paths';
import type { FileSource, GradientSource, Layer, SolidSource, TextSource } from '@/shared/project';
import type { Moment } from '@/shared/time';
import type { MediaLibrary } from '../../media/library';
import { framePicture, hasHalfSizeChroma } from './frame';
import type { FrameReaders } from './readers';
import { sourceSize } from './size';
import { measureText, textFrame } from './text';

/** How large a source is shown. */
export interface Showing {
  /** Output pixels for each layer pixel, rounded up to a power of two. */
  readonly density: number;
  readonly isDraft: boolean;
}

export interface Drawn {
  readonly picture: Picture;
  readonly density: number;
}

export interface Content {
  readonly size: Size;
  /** For a source that moves. */
  readonly duration?: number;
  draw(showing: Showing): Promise<Drawn> | Drawn;
}

export interface ContentServices {
  readonly media: MediaLibrary;
  readonly readers: FrameReaders;
}

const LEAST_DENSITY = 1 / 16;
const LONGEST_VECTOR_SIDE = 8192;
const STRIPES = 24;

/** Whole pixels, so that the edge stays solid. */
const sizeAt = ({ width, height }: Size, density: number): Size =>
  roundOut(rectOf({ width: width * density, height: height * density }));

const rasterDensity = ({ density, isDraft }: Showing) => (isDraft ? clamp(density, LEAST_DENSITY, 1) : 1);

function vectorDensity({ density }: Showing, { width, height }: Size): number {
  const most = 2 ** Math.floor(Math.log2(LONGEST_VECTOR_SIDE / Math.max(width, height)));
  return clamp(density, LEAST_DENSITY, Math.max(1, most));
}

/** A source that a kernel computes at any size. */
const computed = (size: Size, picture: (size: Size) => Picture): Content => ({
  size,
  draw(showing) {
    const density = rasterDensity(showing);
    return { picture: picture(sizeAt(size, density)), density };
  },
});

export function solidContent(source: SolidSource, time: number, canvas: Size): Content {
  const values = valuesAt(SOURCE_PARAMS.solid, source, time);
  return computed(sourceSize(source, time, canvas), (size) => fill(parseColor(values.color), rectOf(size)));
}

export function gradientContent(source: GradientSource, time: number, canvas: Size): Content {
  const values = valuesAt(SOURCE_PARAMS.gradient, source, time);
  const [uFrom, uTo] = [parseColor(values.from), parseColor(values.to)];
  return computed(sourceSize(source, time, canvas), (size) => {
    const inPixels = ([x, y]: Point) => [x * size.width, y * size.height];
    const bindings = {
      uFrom,
      uTo,
      uStart: inPixels(values.start),
      uEnd: inPixels(values.end),
      uIsRadial: values.shape === 'radial',
    };
    return draw(defineKernel('premultiplied', gradientGlsl), rectOf(size), bindings, uFrom[3] * uTo[3] === 1);
  });
}

export const placeholderContent = (canvas: Size): Content =>
  computed(canvas, (size) =>
    draw(defineKernel('straight', placeholderGlsl), rectOf(size), { uStripeWidth: size.width / STRIPES }, true),
  );

export function textContent(source: TextSource, time: number): Content {
  const text = valuesAt(SOURCE_PARAMS.text, source, time);
  const size = measureText(text);
  return {
    size,
    draw(showing) {
      const density = vectorDensity(showing, size);
      const frame = textFrame(text, size, density);
      return {
        picture: framePicture(frame, initialValues(SOURCE_PARAMS.file), sizeAt(size, density), density),
        density,
      };
    },
  };
}

export async function fileContent(
  layer: Layer,
  source: FileSource,
  moment: Moment,
  { media, readers }: ContentServices,
): Promise<Content> {
  const opened = await media.open(source);
  const { picture: info, duration } = opened.info;
  if (!info) return { size: { width: 0, height: 0 }, duration, draw: () => ({ picture: EMPTY, density: 1 }) };
  const size = { width: info.width, height: info.height };
  return {
    size,
    duration,
    async draw(showing) {
      const time = duration ? sourceTimeOf(layer, moment.sourceTime, duration) : 0;
      const isPixelArt = layer.sampling === 'nearest';
      let density = info.isVector ? vectorDensity(showing, size) : isPixelArt ? 1 : rasterDensity(showing);
      const frame = await naming(fileName(source.path), () => readers.of(layer.id, opened).frameAt(time, density));
      if (!isPixelArt && showing.density < 1 && hasHalfSizeChroma(frame)) density = Math.min(density, 0.5);
      const isKeyed = layer.effects.some(({ type }) => !effectCatalog.get(type)?.keepsAlpha);
      return { picture: framePicture(frame, { ...source, isKeyed }, sizeAt(size, density), density), density };
    },
  };
}
