// Runs a fragment shader over a picture in a bare WebGL2 page, with none of Keystack's engine.
import { join } from 'node:path';
import { _electron as electron } from '@playwright/test';
import { ensureElectron, rootFlags } from '../../src/launcher/electron/index.ts';

function runInPage({ fragment, varyings, uniforms, side, pixels }) {
  const gl = new OffscreenCanvas(side, side).getContext('webgl2', { premultipliedAlpha: false, antialias: false });
  const vertex = `#version 300 es
    out vec2 ${varyings.uv}; out vec4 ${varyings.tint};
    void main() {
      ${varyings.uv} = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
      ${varyings.tint} = vec4(1.0);
      gl_Position = vec4(2.0 * ${varyings.uv} - 1.0, 0.0, 1.0);
    }`;
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
    const { name } = gl.getActiveUniform(program, index);
    const value = uniforms[name.split('.').at(-1)];
    if (value) gl[`uniform${value.length}fv`](gl.getUniformLocation(program, name), value);
  }
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  const bytes = Uint8Array.from(pixels);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return [...bytes];
}

/** Gives straight RGBA from 0 to 1, by x and y. */
export async function runShader(picture, shader) {
  const args = [...rootFlags, '--ignore-gpu-blocklist', join(import.meta.dirname, 'blank-app.js')];
  const app = await electron.launch({ executablePath: ensureElectron(), args });
  try {
    const page = await app.firstWindow();
    const bytes = await page.evaluate(runInPage, { ...shader, side: picture.width, pixels: [...picture.data] });
    return (x, y) =>
      bytes.slice(4 * (y * picture.width + x), 4 * (y * picture.width + x + 1)).map((byte) => byte / 255);
  } finally {
    await app.close();
  }
}
