// Software drivers and GPUs take different ways through an export. Mesa can be told to give any name.
import { expect, test } from '../editor/support/fixtures.js';
import { onGreen, writeClip } from '../editor/support/media.js';
import { keystack } from '../support/command.js';
import { ffmpeg, readPixels } from '../support/ffmpeg.js';

test.skip(process.platform !== 'linux', 'These rename the driver through Mesa.');

const DRIVERS = { software: { force_gl_renderer: 'llvmpipe' }, gpu: { force_gl_renderer: 'Radeon' } };

/** Runs in each page, and logs the calls that Direct3D is slow at. */
function logCostlyCalls() {
  const { prototype } = WebGL2RenderingContext;
  const { readPixels: read, shaderSource } = prototype;
  prototype.readPixels = function (...args) {
    console.log('read');
    read.apply(this, args);
  };
  prototype.shaderSource = function (shader, source) {
    if (/^const ivec4 uTextureRect/m.test(source)) console.log('baked');
    shaderSource.call(this, shader, source);
  };
}

for (const [driver, readsPerFrame, bakes] of [
  ['software', 3, true],
  ['gpu', 1, false],
]) {
  test(`a ${driver} driver reads each frame in ${readsPerFrame}, with baked values: ${bakes}`, async ({
    launch,
    at,
  }) => {
    const clip = writeClip(at('clip.mp4'), onGreen, { seconds: 0.5, size: { width: 1280, height: 720 } });
    const editor = await launch({ paths: [clip], env: DRIVERS[driver] });
    await expect(editor.layers).toHaveCount(1);
    const calls = [];
    await editor.app.context().addInitScript(logCostlyCalls);
    editor.app.context().on('console', (message) => calls.push(message.text()));
    await editor.export(/MP4/, at('out.mp4'));
    expect(calls.filter((call) => call === 'read')).toHaveLength(5 * readsPerFrame);
    expect(calls.includes('baked')).toBe(bakes);
  });
}

test('both ways give the same video, with alpha and at an awkward size', async ({ at }) => {
  ffmpeg(['-f', 'lavfi', '-i', 'testsrc2=s=322x182:r=10:d=0.5', '-pix_fmt', 'yuv420p', at('in.mp4')]);
  for (const format of ['mp4', 'webm']) {
    const videos = [];
    for (const [driver, env] of Object.entries(DRIVERS)) {
      await keystack(['apply', at('in.mp4'), '-e', 'chroma-key:color=#00ff00', '-o', at(`${driver}.${format}`)], env);
      videos.push(readPixels(at(`${driver}.${format}`)));
    }
    expect(videos[0].frames).toBe(5);
    expect(videos[1].data.equals(videos[0].data), format).toBe(true);
  }
});
