// Video that needs more than its matrix and range: fields, wide primaries, and values above white.
import { range } from 'es-toolkit';
import { applyToEach, expect, fileLayer, keystack, readPng, test, writeProject } from '../support/command.js';
import { ffmpeg } from '../support/ffmpeg.js';

const words = (line) => line.split(' ');
const expectNear = (got, wanted, levels, what) =>
  expect
    .soft(Math.max(...wanted.map((value, index) => Math.abs(value - got[index]))), `${what}: ${got}`)
    .toBeLessThanOrEqual(levels);

const [BAR, STEP] = [16, 4];
/** Above, a bar that moves with each field. Below, still lines that are one row high. */
const FIELDS = `color=s=128x96:r=50:d=0.4,format=yuv420p,geq=cb=128:cr=128:lum='16+219*if(lt(Y,48),between(X-${STEP}*N,8,${7 + BAR}),mod(Y,2))'`;
const interlace = (first) => `-vf tinterlace=interleave_${first},setfield=${first[0]}ff -flags +ildct+ilme`;
const INTERLACED = {
  'top.mp4': `${interlace('top')} -qp 1`,
  'bottom.mkv': `${interlace('bottom')} -qp 10 -x264-params cqm=jvt`,
  'stream.ts': `${interlace('top')} -qp 1`,
  'prores.mov': `${interlace('bottom')} -c:v prores_ks -pix_fmt yuv422p10le`,
  'mpeg2.mpg': `${interlace('top')} -c:v mpeg2video -q:v 1 -qmin 1`,
};

function expectField(picture, field, what) {
  const row = (y) => range(128).map((x) => Number(picture.at(x, y)[1] > 128));
  const bar = range(128).map((x) => Number(x >= 8 + STEP * field && x < 8 + STEP * field + BAR));
  for (const y of [0, 1, 20, 21]) expect.soft(row(y), `${what}, field ${field}, row ${y}`).toEqual(bar);
  expectNear(
    [70, 71].map((y) => picture.at(60, y)[1]),
    [0, 255],
    20,
    `${what}, still lines`,
  );
}

test('interlaced video shows one field at a time, and keeps still detail', async ({ at }) => {
  for (const [name, options] of Object.entries(INTERLACED)) {
    ffmpeg(['-f', 'lavfi', '-i', FIELDS, ...words(options), at(name)]);
  }
  const names = Object.keys(INTERLACED);
  const atClipRate = await applyToEach(
    names.map((name) => at(name)),
    at,
    { times: [0, 0.16] },
  );
  for (const [index, pictures] of atClipRate.entries()) {
    pictures.forEach((picture, moment) => expectField(picture, 8 * moment, names[index]));
  }

  const project = (fields) => {
    const layer = fileLayer('bottom.mkv');
    return {
      width: 128,
      height: 96,
      fps: 50,
      duration: 0.4,
      layers: [{ ...layer, source: { ...layer.source, fields } }],
    };
  };
  await keystack(['render', writeProject(at('all.keystack'), project('auto')), '-o', at('all-{frame}.png')]);
  for (const field of range(20)) expectField(readPng(at(`all-${String(field).padStart(4, 0)}.png`)), field, 'at 50');

  await keystack([
    'render',
    writeProject(at('woven.keystack'), project('progressive')),
    '-o',
    at('woven.png'),
    '--time',
    0,
  ]);
  expect([20, 21].map((y) => readPng(at('woven.png')).at(9, y)[1] > 128)).toEqual([false, true]);
});

test('without FFmpeg, interlaced H.264 is taken to start with its top field', async ({ at }) => {
  ffmpeg(['-f', 'lavfi', '-i', FIELDS, ...words(INTERLACED['top.mp4']), at('top.mp4')]);
  const [[picture]] = await applyToEach([at('top.mp4')], at, { times: [0.08], env: { KEYSTACK_FFMPEG: at('none') } });
  expectField(picture, 4, 'top.mp4');
});

test('wide primaries are converted to sRGB', async ({ at }) => {
  const write = (name, codec, primaries) =>
    ffmpeg([
      ...words(
        '-f lavfi -i color=c=0xb46e50:s=64x64:d=0.2,format=rgb24 -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p',
      ),
      ...words(`${codec} -colorspace bt709 -color_trc iec61966-2-1 -color_primaries ${primaries}`),
      at(name),
    ]);
  write('p3.mp4', '-qp 1', 'smpte432');
  write('p3-ffv1.mkv', '-c:v ffv1', 'smpte432');
  write('wide.mp4', '-qp 1', 'bt2020');
  const [[native], [throughFfmpeg], [wide]] = await applyToEach([at('p3.mp4'), at('p3-ffv1.mkv'), at('wide.mp4')], at);
  const light = [180, 110, 80].map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const converted = (...rows) =>
    rows.map((row) => 255 * (1.055 * row.reduce((sum, k, c) => sum + k * light[c], 0) ** (1 / 2.4) - 0.055));
  const fromP3 = converted([1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0983]);
  expectNear(native.at(32, 32), fromP3, 3, 'P3');
  expectNear(throughFfmpeg.at(32, 32), fromP3, 3, 'P3 through FFmpeg');
  expectNear(
    wide.at(32, 32),
    converted([1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]),
    3,
    'BT.2020',
  );
});

test('values above white come back under a grade, also after a key, and are white to other effects', async ({ at }) => {
  ffmpeg([
    ...words("-f lavfi -i color=s=64x64:d=0.2,format=yuv420p,geq=cb=128:cr=128:lum='if(lt(X,32),235,254)' -qp 1"),
    at('sky.mp4'),
  ]);
  const levels = async (...effects) => {
    const options = ['--force', ...effects.flatMap((effect) => ['-e', effect])];
    const [[picture]] = await applyToEach([at('sky.mp4')], at, { options });
    return [16, 48].map((x) => picture.at(x, 32)[1]);
  };
  expectNear(await levels('chroma-key:color=#00ff00', 'exposure:exposure=-1'), [188, 204], 1, 'exposure');
  expectNear(await levels('hsv:value=0.5'), [128, 128], 1, 'hsv');
});
