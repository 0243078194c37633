// Brings drawn pixels back through buffers, so that the page can go on while the GPU works.
import type { RenderTarget, WebGLRenderer } from 'pixi.js';
import { BLOCK, type KernelPicture, type Picture } from '@/shaders/core/picture';
import { copy } from '@/shaders/operations/basic';
import writeNv12Glsl from '@/shaders/outputs/write-nv12.glsl?raw';
import { rectOf, type Rect, type Size } from '@/shared/geometry';
import { whenFinished } from './context';
import type { Painter } from './painter';
import { patchesOf } from './patches';
import { bindTarget, framebufferOf } from './pixi-internals';
import { Scratch } from './scratch';
import { tilesOf } from './strips';

const TILE_SIDE = 4096;
const CHANNELS = 4;

/** Luma and then interleaved chroma. The strides are the bytes from one row to the next. */
export interface Nv12 extends Size {
  readonly stride: number;
  readonly chromaStride: number;
  readonly data: Uint8Array<ArrayBuffer>;
}

export class Readback {
  private readonly drawn = new Scratch();
  private readonly joined = new Scratch();
  private spareBuffers: { buffer: WebGLBuffer; bytes: number }[] = [];

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly painter: Painter,
    private readonly isSoftware: boolean,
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
      const target = this.drawn.targetOf(size, isFloat ? 'rgba32float' : 'rgba8unorm', 1);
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
    const blocks = { width: Math.ceil(size.width / BLOCK.width), height: size.height / BLOCK.height };
    const stride = blocks.width * BLOCK.width;
    const chromaStride = this.isSoftware ? stride : 2 * stride;
    const data = spare ?? new Uint8Array(stride * size.height + chromaStride * blocks.height);
    await this.readInto(data, () => {
      const target = this.drawn.targetOf(blocks, 'rgba8unorm', 3);
      for (const patch of patchesOf(picture, rectOf(blocks))) {
        const source = copy(patch.picture, rectOf(size), 'premultiplied') as KernelPicture;
        const regions = patch.rects.map((rect) => ({ rect, at: [rect.x, rect.y] as const }));
        this.painter.paint(source, target, regions, { writer: writeNv12Glsl, isInBlocks: true });
      }
      if (this.isSoftware) this.packEachPlane(target, blocks);
      else this.packJoinedPlanes(target, blocks);
    });
    return { ...size, stride, chromaStride, data };
  }

  /** After the context was lost. */
  forget(): void {
    this.drawn.forget();
    this.joined.forget();
    this.spareBuffers = [];
  }

  /** Saves a software driver a copy of the frame. Upper and lower rows interleave, since each leaves a row's gap. */
  private packEachPlane(planes: RenderTarget, blocks: Size): void {
    const { UNSIGNED_BYTE } = this.renderer.gl;
    const stride = blocks.width * CHANNELS;
    this.pack(planes, 0, blocks, 2 * blocks.width, UNSIGNED_BYTE, 0);
    this.pack(planes, 1, blocks, 2 * blocks.width, UNSIGNED_BYTE, stride);
    this.pack(planes, 2, blocks, blocks.width, UNSIGNED_BYTE, 2 * stride * blocks.height);
  }

  /**
   * On Direct3D, a second read into one buffer waits for the GPU to finish the first. So upper and lower rows are
   * copied side by side, which interleaves them, with chroma beneath.
   */
  private packJoinedPlanes(planes: RenderTarget, { width, height }: Size): void {
    const { gl } = this.renderer;
    const size = { width: 2 * width, height: 2 * height };
    const target = this.joined.targetOf(size, 'rgba8unorm', 1);
    bindTarget(this.renderer, target, false);
    const corners = [
      [0, 0],
      [width, 0],
      [0, height],
    ] as const;
    for (const [attachment, [x, y]] of corners.entries()) {
      this.readFrom(planes, attachment);
      gl.blitFramebuffer(0, 0, width, height, x, y, x + width, y + height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    }
    this.pack(target, 0, size, size.width, gl.UNSIGNED_BYTE, 0);
  }

  private readFrom(target: RenderTarget, attachment: number): void {
    const { gl } = this.renderer;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebufferOf(this.renderer, target));
    gl.readBuffer(gl.COLOR_ATTACHMENT0 + attachment);
  }

  private pack(target: RenderTarget, attachment: number, size: Size, rowLength: number, type: GLenum, offset: number) {
    const { gl } = this.renderer;
    this.readFrom(target, attachment);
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
