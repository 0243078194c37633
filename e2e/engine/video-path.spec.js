// Video export has shaders of its own: packed planes, and values compiled in. They must give the stills' picture.
import { mean, range } from 'es-toolkit';
import { expect, fileLayer, keystack, test, writeProject } from '../support/command.js';
import { ffmpeg, readPixels, streamsOf } from '../support/ffmpeg.js';

const FRAMES = 10;
const ramp = (from, to, start) => ({
  keys: [
    { time: start, value: from },
    { time: 1, value: to },
  ],
});

function writeClip(path, source) {
  ffmpeg([
    '-f',
    'lavfi',
    '-i',
    `${source}=s=1280x720:r=${FRAMES}:d=1`,
    '-vf',
    'gblur=sigma=3',
    '-pix_fmt',
    'yuv420p',
    path,
  ]);
}

async function expectVideoLikeStills(at, layers, duration) {
  const project = writeProject(at('job.keystack'), { width: 1280, height: 720, fps: FRAMES, duration, layers });
  await keystack(['render', project, '--quality', 100, '-o', at('video.mp4')]);
  await keystack(['render', project, '-o', at('still-{frame}.png')]);

  const [video, stills] = [readPixels(at('video.mp4')), readPixels(at('still-%04d.png'))];
  const lumaOf = ([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  for (const frame of range(duration * FRAMES)) {
    const pairs = range(0, 1280 * 720, 37).map((index) =>
      [video, stills].map((picture) => picture.at(index % 1280, Math.floor(index / 1280), frame)),
    );
    const errors = pairs.flatMap(([got, wanted]) =>
      range(3).map((channel) => Math.abs(got[channel] - wanted[channel])),
    );
    expect(mean(errors), `frame ${frame}`).toBeLessThan(2);
    // A layer that is one pixel off moves the mean little, but its edges a lot.
    const misplaced = pairs.filter(([got, wanted]) => Math.abs(lumaOf(got) - lumaOf(wanted)) > 16);
    expect(misplaced.length, `frame ${frame}`).toBeLessThan(5);
  }
}

test('an MP4 shows the same frames as stills, while one value after another starts to move', async ({ at }) => {
  writeClip(at('back.mp4'), 'smptehdbars');
  writeClip(at('front.mp4'), 'testsrc2');
  const effects = [
    { type: 'chroma-key', params: { color: '#00ff00', threshold: ramp(0.3, 1.2, 0.5) } },
    { type: 'hsv', params: { hue: ramp(10, 200, 0), value: ramp(1, 0.5, 0.3) } },
  ];
  await expectVideoLikeStills(at, [fileLayer('back.mp4'), fileLayer('front.mp4', { effects })], 1);
});

test('small clips, at full and half size, land on the same pixels wherever they lie', async ({ at }) => {
  writeClip(at('back.mp4'), 'smptehdbars');
  const stripes = "color=gray:s=480x320:r=10:d=1,geq=lum='128+60*sin(X/2)+40*sin(Y/2)':cb=110+X/12:cr=110+Y/8";
  ffmpeg(['-f', 'lavfi', '-i', stripes, '-pix_fmt', 'yuv420p', at('small.mp4')]);
  const inset = (position, scale) => fileLayer('small.mp4', { transform: { position, scale: [scale, scale] } });
  const drifting = (x, y) => ({
    keys: [
      { time: 0, value: [x, y] },
      { time: 1, value: [x + FRAMES, y + 3 * FRAMES] },
    ],
  });
  const insets = [inset(drifting(-500, -290), 1), inset(drifting(301, 100), 0.5), inset([-3, 301], 0.5)];
  await expectVideoLikeStills(at, [fileLayer('back.mp4'), ...insets], 0.4);
});

test('a keyed clip keeps its smooth chroma over an unkeyed copy of itself', async ({ at }) => {
  const bars = "color=gray:s=1280x720:r=10:d=1,geq=lum=128:cb=128:cr='if(lt(mod(X,32),16),122,134)'";
  ffmpeg(['-f', 'lavfi', '-i', bars, '-pix_fmt', 'yuv420p', '-qp', '0', at('bars.mp4')]);
  const effects = [
    { type: 'chroma-key', params: { color: '#8b7f82', threshold: 0.1, slope: 1 } },
    { type: 'hsv', params: { value: 0.3 } },
  ];
  await expectVideoLikeStills(at, [fileLayer('bars.mp4'), fileLayer('bars.mp4', { effects })], 0.1);
});

test('spans that are encoded side by side join into every frame, in order, with the sound', async ({ at }) => {
  const frames = 150;
  const counter = `color=black:s=1920x1080:r=30:d=5,format=yuv420p,fade=in:0:${frames}:color=white`;
  ffmpeg(['-f', 'lavfi', '-i', counter, '-f', 'lavfi', '-i', 'sine=d=5', '-preset', 'ultrafast', at('in.mp4')]);
  await keystack(['apply', at('in.mp4'), '-o', at('out.mp4')], { KEYSTACK_LANES: '3' });
  const levelsOf = (name) => [
    ...ffmpeg(['-xerror', '-i', at(name), '-vf', 'scale=1:1,format=gray', '-f', 'rawvideo', '-']),
  ];
  const [given, got] = [levelsOf('in.mp4'), levelsOf('out.mp4')];
  expect(got).toHaveLength(frames);
  expect(Math.max(...got.map((level, frame) => Math.abs(level - given[frame])))).toBeLessThanOrEqual(3);
  expect(streamsOf(at('out.mp4')).map(({ duration }) => Math.round(duration * 10))).toEqual([50, 50]);
});
