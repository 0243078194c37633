// All that the engine needs of Pixi beyond its public interface. Check this file when Pixi is updated.
import { Ticker, type GlProgram, type RenderTarget, type TextureSource, type WebGLRenderer } from 'pixi.js';
import type { Upload } from '@/shaders/core/picture';
import type { PendingUpload } from './uploader';

/** Pixi's own clock would wake an idle editor for every screen refresh. */
export function stopClock(): void {
  Ticker.system.autoStart = false;
  Ticker.system.stop();
}

/** Compiles it now. Pixi only logs a shader that fails, and then draws nothing. */
export const compiles = ({ gl, shader }: WebGLRenderer, program: GlProgram): boolean =>
  gl.getProgramParameter(shader._getProgramData(program).program, gl.LINK_STATUS);

/** Pixi would wait for the first draw, when a decoder's buffer may hold another frame. */
export function uploadNow(renderer: WebGLRenderer, source: TextureSource<PendingUpload>, upload: Upload): void {
  renderer.texture.bindSource(source);
  source.resource.upload = upload;
  source.emit('update', source);
  source.resource.upload = undefined;
}

/** Makes it the framebuffer that raw WebGL calls draw to. */
export const bindTarget = (renderer: WebGLRenderer, target: RenderTarget, clear: boolean): void =>
  void renderer.renderTarget.bind({ target, clear, clearColor: [0, 0, 0, 0] });

export const framebufferOf = (renderer: WebGLRenderer, target: RenderTarget): WebGLFramebuffer =>
  renderer.renderTarget.getGpuRenderTarget(target).resolveTargetFramebuffer;
