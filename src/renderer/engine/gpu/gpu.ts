import type { WebGLRenderer } from 'pixi.js';
import { EMPTY, held, type KernelPicture, type Picture } from '@/shaders/core/picture';
import { viewOf, type View } from '@/shaders/outputs/view';
import { isEmpty, rectOf, type Rect, type Size } from '@/shared/geometry';
import { checkContext, createRenderer, isSoftwareDriver, whenFinished } from './context';
import { Painter } from './painter';
import { Readback, type Nv12 } from './readback';
import { TextureStore } from './store';

export interface GpuOptions {
  /** Where `present` draws. */
  readonly canvas?: HTMLCanvasElement;
  /** Bytes of textures that are kept in case they are wanted again: finished frames, and the steps towards them. */
  readonly memoryBudget?: number;
  /** Kept pictures are gone, and the canvas must be drawn again. */
  readonly onContextRestored?: () => void;
}

const DEFAULT_BUDGET = 384 * 2 ** 20;

/** Where pictures become pixels. Every read draws at once, and only its result is awaited. */
export class Gpu {
  private readonly store: TextureStore;
  private readonly painter: Painter;
  private readonly readback: Readback;
  private readonly isSoftware: boolean;

  static async create({ canvas = document.createElement('canvas'), ...options }: GpuOptions): Promise<Gpu> {
    return new Gpu(await createRenderer(canvas), options);
  }

  private constructor(
    private readonly renderer: WebGLRenderer,
    { memoryBudget = DEFAULT_BUDGET, onContextRestored }: GpuOptions,
  ) {
    this.store = new TextureStore(memoryBudget, renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE));
    this.painter = new Painter(renderer, this.store);
    this.isSoftware = isSoftwareDriver(renderer.gl);
    this.readback = new Readback(renderer, this.painter, this.isSoftware);
    renderer.canvas.addEventListener('webglcontextrestored', () => {
      this.store.clear();
      this.readback.forget();
      onContextRestored?.();
    });
  }

  /**
   * Compiles values that stay the same into a software driver's shaders. It suits export and playback, but not a moving
   * slider. A GPU reads uniforms for nothing, and Direct3D is slow to compile.
   */
  bakeValues(isOn: boolean): void {
    this.painter.bakesValues = isOn && this.isSoftware;
  }

  beginFrame(): void {
    checkContext(this.renderer.gl);
    this.store.beginFrame();
  }

  present(picture: Picture, view: View): void {
    const { renderer } = this;
    const { width, height } = view.viewport;
    if (isEmpty(view.viewport)) return;
    if (renderer.width !== width || renderer.height !== height) renderer.resize(width, height);
    const regions = [{ rect: rectOf(view.viewport), at: [0, 0] as const }];
    this.painter.paint(viewOf(picture, view) as KernelPicture, renderer.view.renderTarget, regions);
  }

  /** Straight RGBA, top row first. */
  readPixels(picture: Picture, rect: Rect): Promise<Uint8Array<ArrayBuffer>> {
    return this.readback.rgba(picture, rect, new Uint8Array(rect.width * rect.height * 4));
  }

  /** As `readPixels`, from 0 to 1. */
  readFloats(picture: Picture, rect: Rect): Promise<Float32Array<ArrayBuffer>> {
    return this.readback.rgba(picture, rect, new Float32Array(rect.width * rect.height * 4));
  }

  /** Over black, as limited-range BT.709. Both sides must be even. */
  readNv12(picture: Picture, size: Size, spare?: Uint8Array<ArrayBuffer>): Promise<Nv12> {
    return this.readback.nv12(picture, size, spare);
  }

  /** An 8-bit copy that outlives its frame, until the budget needs its room. */
  keep(picture: Picture): Picture {
    if (isEmpty(picture.rect)) return EMPTY;
    const kept = held(picture.rect);
    const entry = this.painter.paintAs(kept.key, picture, 'rgba8unorm');
    this.store.keep(entry);
    entry.holders--;
    return kept;
  }

  isKept(picture: Picture): boolean {
    return picture === EMPTY || this.store.has(picture.key);
  }

  /** A kept picture stays until the function that this gives is called. */
  pin(picture: Picture): () => void {
    const entry = this.store.hold(picture.key);
    return () => void (entry && entry.holders--);
  }

  discard(picture: Picture): void {
    this.store.discard(picture.key);
  }

  /** Throws if anything since the last check was not drawn. It waits for the driver, so it is not for every frame. */
  checkDrawn(): void {
    const { gl } = this.renderer;
    const error = gl.getError();
    if (error === gl.NO_ERROR) return;
    checkContext(gl);
    throw new Error(error === gl.OUT_OF_MEMORY ? 'Graphics memory ran out.' : `The graphics driver failed (${error}).`);
  }

  finished(): Promise<void> {
    return whenFinished(this.renderer.gl);
  }
}
