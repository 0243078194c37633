// One draw call: the kernels that share a shader, with the values and textures that it needs.
import type { Kernel } from '@/shaders/core/kernel';
import type { KernelPicture, Picture, UniformValue } from '@/shaders/core/picture';
import { contains, isEmpty, type Rect } from '@/shared/geometry';
import { findCuts } from './cuts';

/** Where a kernel's input or texture comes from. */
export type Link =
  | { readonly from: 'nothing' }
  | { readonly from: 'stage' | 'texture'; readonly index: number; readonly checksBounds: boolean };

export interface Stage {
  readonly kernel: Kernel;
  readonly links: Readonly<Record<string, Link>>;
}

export interface Pass {
  /** Each reads only those before it. The last gives the result. */
  readonly stages: readonly Stage[];
  readonly textures: readonly Picture[];
  /** By their names in the fused shader. */
  readonly uniforms: Readonly<Record<string, UniformValue>>;
}

export const nameInStage = (name: string, stage: number): string => `${name}_${stage}`;
export const boundsName = (input: string, stage: number): string => nameInStage(`${input}Bounds`, stage);

export const textureRectName = (index: number): string => `uTextureRect${index}`;

const asBounds = ({ x, y, width, height }: Rect) => [x, y, width, height];

/** With `isInBlocks`, a picture that is read at the written pixel, or a shift from it, takes its form for blocks. */
export function planPass(root: KernelPicture, isInBlocks = false): Pass {
  const cuts = findCuts(root);
  const stages: Stage[] = [];
  const textures: Picture[] = [];
  const uniforms: Record<string, UniformValue> = {};
  const indices = new Map<string, number>();

  function addTexture(picture: Picture): number {
    uniforms[textureRectName(textures.length)] = asBounds(picture.rect);
    return textures.push(picture) - 1;
  }

  function linkTo(source: Picture, checksBounds: boolean, isAligned: boolean): Link {
    if (isEmpty(source.rect)) return { from: 'nothing' };
    const isFused = source.kind === 'kernel' && !cuts.has(source.key);
    const id = `${source.key} ${isFused && isAligned}`;
    if (!indices.has(id)) indices.set(id, isFused ? addStage(source, isAligned) : addTexture(source));
    return { from: isFused ? 'stage' : 'texture', index: indices.get(id)!, checksBounds };
  }

  function addStage(picture: KernelPicture, isAligned: boolean): number {
    const { kernel, bindings, rect } = (isAligned && picture.inBlocks) || picture;
    const links: Record<string, Link> = {};
    for (const name of kernel.textures) links[name] = linkTo(bindings[name] as Picture, false, false);
    for (const name of kernel.inputs) {
      const [input, isDisplaced] = [bindings[name] as Picture, kernel.displacedInputs.includes(name)];
      const staysAligned = isAligned && (!isDisplaced || picture.inBlocks !== undefined);
      links[name] = linkTo(input, isDisplaced || !contains(input.rect, rect), staysAligned);
    }
    const index = stages.push({ kernel, links }) - 1;
    for (const { name } of kernel.uniforms) uniforms[nameInStage(name, index)] = bindings[name] as UniformValue;
    for (const name of kernel.inputs) uniforms[boundsName(name, index)] = asBounds((bindings[name] as Picture).rect);
    return index;
  }

  addStage(root, isInBlocks);
  return { stages, textures, uniforms };
}

/** Equal for passes that can use the same shader, given textures of the same kinds. */
export const structureOf = ({ stages }: Pass): string =>
  stages.map(({ kernel, links }) => `${kernel.id}(${Object.values(links).flatMap(Object.values)})`).join();
