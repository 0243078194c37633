// A picture is a recipe, not pixels: a small graph of GLSL kernels that the engine fuses and draws on demand.
import { sumBy } from 'es-toolkit';
import QuickLru from 'quick-lru';
import { contains, isEmpty, type Rect, type Size } from '@/shared/geometry';
import type { AlphaForm, Kernel } from './kernel';

export type UniformValue = number | boolean | readonly number[];

/** Pixels that the CPU holds: a decoded plane, a still, a lookup table. */
export interface Upload extends Size {
  /** The same for the same pixels, and different for all others. */
  readonly id: string;
  readonly channels: 1 | 2 | 4;
  /** A Uint16Array reaches GLSL as whole numbers from 0 to 65535; bytes reach it as 0 to 1. */
  readonly data: Uint8Array | Uint16Array | Float32Array | TexImageSource;
}

interface PictureBase {
  /** Equal for equal recipes, so what was drawn once is found again. */
  readonly key: number;
  /** Whole pixels. The picture is transparent outside. */
  readonly rect: Rect;
  /** Known to have alpha 1 all over `rect`. */
  readonly isOpaque: boolean;
}

export interface KernelPicture extends PictureBase {
  readonly kind: 'kernel';
  readonly kernel: Kernel;
  /** A value for each uniform, input and texture that the kernel declares. */
  readonly bindings: Bindings;
  /** The kernels that give one pixel: its own, and those of its inputs. */
  readonly kernelCount: number;
  /**
   * A quicker form for a pass that writes 4:2:0 video. Its kernel may use `block`, the index of the block of 4 by 2
   * pixels being written, and `inBlock`, the place of `p` in it, which is known when the shader is compiled. If it
   * reads an input elsewhere, it moves those two along.
   */
  readonly inBlocks?: KernelPicture;
  /** The same picture as a few small layers over one beneath, for a writer that would rather draw them apart. */
  readonly inLayers?: { readonly beneath: Picture; readonly small: readonly Picture[] };
}

export interface UploadPicture extends PictureBase {
  readonly kind: 'upload';
  readonly upload: Upload;
}

/** Pictures drawn one over another into a texture of their own, bottom first. */
export interface StackPicture extends PictureBase {
  readonly kind: 'stack';
  readonly layers: readonly Picture[];
  readonly isInBytes?: boolean;
}

/** The pixels that one fragment packs as 4:2:0. */
export const BLOCK: Size = { width: 4, height: 2 };

export type Picture = KernelPicture | UploadPicture | StackPicture;
export type Bindings = Readonly<Record<string, UniformValue | Picture>>;

const isPicture = (value: UniformValue | Picture): value is Picture => typeof value === 'object' && 'key' in value;

// Keys are never reused, so forgetting a recipe only costs a redraw. A hash could collide and show a wrong picture.
const keysByRecipe = new QuickLru<string, number>({ maxSize: 20_000 });
let nextKey = 0;

function keyOf({ x, y, width, height }: Rect, recipe: string): number {
  const text = `${x},${y},${width},${height} ${recipe}`;
  if (!keysByRecipe.has(text)) keysByRecipe.set(text, nextKey++);
  return keysByRecipe.get(text)!;
}

const kernelCountOf = (picture: Picture) => (picture.kind === 'kernel' ? picture.kernelCount : 0);

/** The picture that a kernel gives over a rectangle. Bindings that it does not declare are ignored. */
export function draw(kernel: Kernel, rect: Rect, bindings: Bindings = {}, isOpaque = false): Picture {
  if (isEmpty(rect)) return EMPTY;
  let recipe = `${kernel.id}`;
  for (const name of kernel.bindingNames) {
    const value = bindings[name];
    if (value === undefined) throw new Error(`A kernel was given no value for ${name}.`);
    recipe += ` ${isPicture(value) ? value.key : value}`;
  }
  const kernelCount = 1 + sumBy(kernel.inputs, (name) => kernelCountOf(bindings[name] as Picture));
  return { kind: 'kernel', key: keyOf(rect, recipe), rect, isOpaque, kernel, bindings, kernelCount };
}

/** Gives a kernel's picture a form for blocks. The key tells both, since one picture may be given different forms. */
export function withBlockForm(picture: Picture, inBlocks: Picture): Picture {
  if (picture.kind !== 'kernel' || inBlocks.kind !== 'kernel') return picture;
  return { ...picture, key: keyOf(picture.rect, `blocks ${picture.key} ${inBlocks.key}`), inBlocks };
}

export function fromUpload(upload: Upload): Picture {
  const rect = { x: 0, y: 0, width: upload.width, height: upload.height };
  return { kind: 'upload', key: keyOf(rect, `upload ${upload.id}`), rect, isOpaque: false, upload };
}

export function stack(layers: readonly Picture[], rect: Rect, isOpaque = false): Picture {
  return { kind: 'stack', key: keyOf(rect, `stack ${layers.map(({ key }) => key)}`), rect, isOpaque, layers };
}

export const EMPTY: Picture = stack([], { x: 0, y: 0, width: 0, height: 0 });

/** The same picture, drawn once into a texture and not fused into whatever reads it. */
export const drawnOnce = (picture: Picture): Picture =>
  picture.kind === 'kernel' ? stack([picture], picture.rect, picture.isOpaque) : picture;

/** Up to this many kernels are cheaper to compute twice than to store and read back. */
export const MOST_REPEATED_KERNELS = 3;

/** For a picture that several passes read, each of which would otherwise compute all of it again. */
export const shared = (picture: Picture): Picture =>
  kernelCountOf(picture) > MOST_REPEATED_KERNELS ? drawnOnce(picture) : picture;

/** Drawn once and rounded to bytes from 0 to 1, which a software driver filters three times as fast as half floats. */
export function drawnInBytes(picture: Picture): Picture {
  const { key, rect, isOpaque } = picture;
  return { kind: 'stack', key: keyOf(rect, `bytes ${key}`), rect, isOpaque, layers: [picture], isInBytes: true };
}

/** Stands for a texture that its owner draws and holds. */
export const held = (rect: Rect): Picture => ({ kind: 'stack', key: nextKey++, rect, isOpaque: false, layers: [] });

export const alphaFormOf = (picture: Picture): AlphaForm =>
  picture.kind === 'kernel' ? picture.kernel.alpha : 'premultiplied';

export const covers = (picture: Picture, rect: Rect): boolean => picture.isOpaque && contains(picture.rect, rect);
