// What a pass is drawn on: one rectangle, or a grid of tiles.
import { Geometry } from 'pixi.js';
import QuickLru from 'quick-lru';
import type { UniformDeclaration } from '@/shaders/core/kernel';
import type { Size } from '@/shared/geometry';
import { samplerName } from '../fuse/glsl';
import quadGlsl from './quad.glsl?raw';
import tilesGlsl from './tiles.glsl?raw';

export interface VertexShader {
  readonly glsl: string;
  readonly uniforms: readonly UniformDeclaration[];
}

const CORNERS = [0, 0, 1, 0, 0, 1, 1, 1];
const TRIANGLES = [0, 1, 2, 2, 1, 3];
const KEPT_GRIDS = 8;

export const unitSquare = new Geometry({ attributes: { aPosition: CORNERS }, topology: 'triangle-strip' });

export const QUAD: VertexShader = { glsl: quadGlsl, uniforms: [{ type: 'vec4', name: 'uQuad' }] };

/** The tiles' choices are the pass's last texture. */
export const tilesShader = (textureCount: number): VertexShader => ({
  glsl: tilesGlsl.replaceAll('CHOICES', samplerName(textureCount - 1)),
  uniforms: [...QUAD.uniforms, { type: 'vec4', name: 'uFirstTile' }, { type: 'float', name: 'uChoice' }],
});

const grids = new QuickLru<string, Geometry>({ maxSize: KEPT_GRIDS, onEviction: (_, grid) => grid.destroy(true) });

function makeGrid({ width, height }: Size): Geometry {
  const [corners, indexBuffer] = [new Float32Array(width * height * 16), new Uint32Array(width * height * 6)];
  for (let tile = 0; tile < width * height; tile++) {
    for (let corner = 0; corner < 4; corner++) {
      corners.set([tile % width, Math.floor(tile / width), corner % 2, corner >> 1], 16 * tile + 4 * corner);
    }
    indexBuffer.set(
      TRIANGLES.map((corner) => 4 * tile + corner),
      6 * tile,
    );
  }
  return new Geometry({ attributes: { aPosition: { buffer: corners, format: 'float32x4' } }, indexBuffer });
}

export function gridOf(size: Size): Geometry {
  const key = `${size.width} ${size.height}`;
  if (!grids.has(key)) grids.set(key, makeGrid(size));
  return grids.get(key)!;
}
