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

test('an MP4 shows the same frames as stills, while one value after another starts to move', async ({ at }) => {
  const clip = (name, source) =>
    ffmpeg([
      '-f',
      'lavfi',
      '-i',
      `${source}=s=1280x720:r=10:d=1`,
      '-vf',
      'gblur=sigma=3',
      '-pix_fmt',
      'yuv420p',
      at(name),
    ]);
  clip('back.mp4', 'smptehdbars');
  clip('front.mp4', 'testsrc2');
  const effects = [
    { type: 'chroma-key', params: { color: '#00ff00', threshold: ramp(0.3, 1.2, 0.5) } },
    { type: 'hsv', params: { hue: ramp(10, 200, 0), value: ramp(1, 0.5, 0.3) } },
  ];
  const layers = [fileLayer('back.mp4'), fileLayer('front.mp4', { effects })];
  const project = writeProject(at('job.keystack'), { width: 1280, height: 720, fps: FRAMES, duration: 1, layers });
  await keystack(['render', project, '--quality', 100, '-o', at('video.mp4')]);
  await keystack(['render', project, '-o', at('still-{frame}.png')]);

  const [video, stills] = [readPixels(at('video.mp4')), readPixels(at('still-%04d.png'))];
  for (const frame of range(FRAMES)) {
    const errors = range(0, 1280 * 720, 97).flatMap((index) => {
      const place = [index % 1280, Math.floor(index / 1280), frame];
      return range(3).map((channel) => Math.abs(video.at(...place)[channel] - stills.at(...place)[channel]));
    });
    expect(mean(errors), `frame ${frame}`).toBeLessThan(2);
  }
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
