import 'pixi.js/unsafe-eval';
import { extensions, WebGLRenderer } from 'pixi.js';
import { stopClock } from './pixi-internals';
import { uploader } from './uploader';

export class NoWebGlError extends Error {
  constructor() {
    super('WebGL2 with float textures could not be started.');
  }
}

export class ContextLostError extends Error {
  constructor() {
    super('The graphics driver was reset while drawing.');
  }
}

extensions.add(uploader);

export async function createRenderer(canvas: HTMLCanvasElement): Promise<WebGLRenderer> {
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: true,
    powerPreference: 'high-performance',
  });
  if (!context?.getExtension('EXT_color_buffer_float')) throw new NoWebGlError();
  const renderer = new WebGLRenderer();
  // The texture store decides what is kept, and the page handles the pointer.
  await renderer.init({ canvas, context, width: 1, height: 1, gcActive: false, skipExtensionImports: true });
  stopClock();
  return renderer;
}

/** Mesa's, Chromium's, Windows' and macOS's drivers that draw on the CPU. */
const SOFTWARE_DRIVERS = /llvmpipe|softpipe|swiftshader|basic render|software/i;

export function isSoftwareDriver(gl: WebGL2RenderingContext): boolean {
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  return SOFTWARE_DRIVERS.test(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}

export function checkContext(gl: WebGL2RenderingContext): void {
  if (gl.isContextLost()) throw new ContextLostError();
}

/** Asking costs CPU that a software driver needs, so each wait is this share of the time so far. */
const POLL_SHARE = 0.2;

/** Resolves once the GPU has done all that was asked of it so far, without blocking the page. */
export async function whenFinished(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  const start = performance.now();
  while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) {
    await scheduler.postTask(() => undefined, { delay: Math.ceil((performance.now() - start) * POLL_SHARE) });
  }
  gl.deleteSync(fence);
  checkContext(gl);
}
