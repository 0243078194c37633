// Brings drawn pixels back through buffers, so that the page can go on while the GPU works.
import { RenderTarget, type WebGLRenderer } from 'pixi.js';
import { BLOCK, type KernelPicture, type Picture } from '@/shaders/core/picture';
import { copy } from '@/shaders/operations/basic';
import writeNv12Glsl from '@/shaders/outputs/write-nv12.glsl?raw';
import { rectOf, type Rect, type Size } from '@/shared/geometry';
import { whenFinished } from './context';
import type { Painter } from './painter';
import { patchesOf } from './patches';
import { tilesOf } from './strips';
import { shapeOf, Surface, type Format } from './surface';

const TILE_SIDE = 4096;
const CHANNELS = 4;

/** Luma and then interleaved chroma. Both planes have rows of `stride` bytes. */
export interface Nv12 extends Size {
  readonly stride: number;
  readonly data: Uint8Array<ArrayBuffer>;
}

export class Readback {
  private scratch: { shape: string; surfaces: Surface[]; target: RenderTarget } | undefined;
  private spareBuffers: { buffer: WebGLBuffer; bytes: number }[] = [];

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly painter: Painter,
  ) {}

  /** Fills `samples` with straight RGBA. */
  async rgba<Samples extends Uint8Array | Float32Array>(
    picture: Picture,
    rect: Rect,
    samples: Samples,
  ): Promise<Samples> {
    const { gl } = this.renderer;
    const isFloat = samples instanceof Float32Array;
    const size = { width: Math.min(rect.width, TILE_SIDE), height: Math.min(rect.height, TILE_SIDE) };
    if (samples.length === 0) return samples;
    await this.readInto(samples, () => {
      const target = this.targetOf(size, isFloat ? 'rgba32float' : 'rgba8unorm', 1);
      for (const tile of tilesOf(rect, TILE_SIDE)) {
        this.painter.paint(copy(picture, rect, 'straight') as KernelPicture, target, [{ rect: tile, at: [0, 0] }]);
        const firstPixel = (tile.y - rect.y) * rect.width + tile.x - rect.x;
        const offset = firstPixel * CHANNELS * samples.BYTES_PER_ELEMENT;
        this.pack(target, 0, tile, rect.width, isFloat ? gl.FLOAT : gl.UNSIGNED_BYTE, offset);
      }
    });
    return samples;
  }

  /** Both sides must be even. `spare` is a buffer from an earlier result, to be used again. */
  async nv12(picture: Picture, size: Size, spare?: Uint8Array<ArrayBuffer>): Promise<Nv12> {
    const { gl } = this.renderer;
    const blocks = { width: Math.ceil(size.width / BLOCK.width), height: size.height / BLOCK.height };
    const stride = blocks.width * BLOCK.width;
    const data = spare ?? new Uint8Array(stride * (size.height + blocks.height));
    await this.readInto(data, () => {
      const target = this.targetOf(blocks, 'rgba8unorm', 3);
      for (const patch of patchesOf(picture, rectOf(blocks))) {
        const source = copy(patch.picture, rectOf(size), 'premultiplied') as KernelPicture;
        const regions = patch.rects.map((rect) => ({ rect, at: [rect.x, rect.y] as const }));
        this.painter.paint(source, target, regions, { writer: writeNv12Glsl, isInBlocks: true });
      }
      // Upper and lower rows interleave, since each is written with a row's gap.
      this.pack(target, 0, blocks, 2 * blocks.width, gl.UNSIGNED_BYTE, 0);
      this.pack(target, 1, blocks, 2 * blocks.width, gl.UNSIGNED_BYTE, stride);
      this.pack(target, 2, blocks, blocks.width, gl.UNSIGNED_BYTE, stride * size.height);
    });
    return { ...size, stride, data };
  }

  /** After the context was lost. */
  forget(): void {
    this.scratch = undefined;
    this.spareBuffers = [];
  }

  private targetOf(size: Size, format: Format, count: number): RenderTarget {
    const shape = `${shapeOf(size, format)} ${count}`;
    if (this.scratch?.shape !== shape) {
      this.scratch?.target.destroy();
      for (const surface of this.scratch?.surfaces ?? []) surface.destroy();
      const surfaces = Array.from(
        { length: count },
        () => new Surface(size, format, Math.max(size.width, size.height)),
      );
      this.scratch = {
        shape,
        surfaces,
        target: new RenderTarget({ colorTextures: surfaces.map(({ source }) => source) }),
      };
    }
    return this.scratch.target;
  }

  private pack(target: RenderTarget, attachment: number, size: Size, rowLength: number, type: GLenum, offset: number) {
    const { gl, renderTarget } = this.renderer;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, renderTarget.getGpuRenderTarget(target).resolveTargetFramebuffer);
    gl.readBuffer(gl.COLOR_ATTACHMENT0 + attachment);
    gl.pixelStorei(gl.PACK_ROW_LENGTH, rowLength);
    gl.readPixels(0, 0, size.width, size.height, gl.RGBA, type, offset);
  }

  /** `drawAndPack` runs at once, while the frame's pixels are still there. */
  private async readInto(samples: ArrayBufferView, drawAndPack: () => void): Promise<void> {
    const { gl } = this.renderer;
    const spare = this.spareBuffers.pop() ?? { buffer: gl.createBuffer(), bytes: 0 };
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, spare.buffer);
    if (spare.bytes !== samples.byteLength) gl.bufferData(gl.PIXEL_PACK_BUFFER, samples.byteLength, gl.STREAM_READ);
    drawAndPack();
    await whenFinished(gl);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, spare.buffer);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, samples);
    this.spareBuffers.push({ buffer: spare.buffer, bytes: samples.byteLength });
  }
}
