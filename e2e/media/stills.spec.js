import { readFileSync } from 'node:fs';
import { writePsdUint8Array } from 'ag-psd';
import { range } from 'es-toolkit';
import { encode as encodePng } from 'fast-png';
import { applyToEach, expect, test } from '../support/command.js';
import { readPixels } from '../support/ffmpeg.js';
import { CHART, chartFrame, expectChart, writeBytes, writeChart } from './chart.js';
import {
  cmykJpeg,
  heicOf,
  jpegWithOrientation,
  jpegWithProfile,
  pngWithLinearGamma,
  pngWithOrientation,
  pngWithProfile,
  swappedProfile,
} from './containers.js';

const JPEG = '-q:v 1 -pix_fmt yuvj444p';

/** FFmpeg's options, and what the format keeps. */
const KINDS = {
  'rgba.png': ['', { hasAlpha: true }],
  'opaque.png': ['-pix_fmt rgb24'],
  'interlaced.png': ['-flags +ildct', { hasAlpha: true }],
  'palette.png': ['-vf split[a][b];[a]palettegen[p];[b][p]paletteuse'],
  'deep.png': ['-pix_fmt rgba64be', { hasAlpha: true, tolerance: 1 }],
  'photo.jpg': [JPEG, { tolerance: 2 }],
  'lossless.webp': ['-lossless 1 -pix_fmt bgra', { hasAlpha: true }],
  'av1.avif': ['-cpu-used 8 -crf 0 -pix_fmt yuv444p -colorspace smpte170m', { tolerance: 3 }],
  'still.gif': ['-vf split[a][b];[a]palettegen[p];[b][p]paletteuse'],
  'rgb.bmp': ['-pix_fmt bgr24'],
  'lzw.tif': ['-compression_algo lzw', { hasAlpha: true }],
  'deflate-16.tif': ['-compression_algo deflate -pix_fmt rgba64le', { hasAlpha: true, tolerance: 1 }],
  'packbits.tif': ['-pix_fmt rgb24'],
  'rle.tga': ['', { hasAlpha: true }],
  'plain.tga': ['-rle 0 -pix_fmt bgr24'],
  'LOUD.PNG': [''],
  'jpeg-inside.png': [`-f mjpeg ${JPEG}`, { tolerance: 2 }],
  '-o take #2 at 50% 背景.png': ['-f image2pipe -c:v png'],
};

test('every kind of still comes in with its pixels', async ({ at }) => {
  const files = Object.entries(KINDS).map(([name, [options, keeps]]) => writeChart(at(name), options, keeps));
  const results = await applyToEach(files, at);
  Object.entries(KINDS).forEach(([name, [, keeps]], index) => expectChart(results[index][0], name, keeps));
});

test('profiles are converted to sRGB, a lone gamma is ignored, and EXR is encoded for display', async ({ at }) => {
  const bytesOf = (name, options) => readFileSync(writeChart(at(name), options));
  const profile = swappedProfile();
  const swapped = { tolerance: 3, change: ([red, green, ...rest]) => [green, red, ...rest] };
  const encode = (light) => 255 * (light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
  const hevc = '-c:v libx265 -x265-params lossless=1:log-level=none:info=0 -colorspace smpte170m -pix_fmt';
  const psd = writePsdUint8Array({ ...CHART, imageData: { ...CHART, data: chartFrame() } });
  const cases = [
    [writeBytes(at('icc.png'), pngWithProfile(bytesOf('a.png'), profile)), swapped],
    [writeBytes(at('icc-16.png'), pngWithProfile(bytesOf('b.png', '-pix_fmt rgb48be'), profile)), swapped],
    [writeBytes(at('icc-jpeg.jpg'), jpegWithProfile(bytesOf('c.jpg', JPEG), profile)), swapped],
    [writeBytes(at('phone.heic'), heicOf(bytesOf('d.mp4', `${hevc} yuv420p`), CHART, profile)), swapped],
    [writeBytes(at('phone-10.heic'), heicOf(bytesOf('e.mp4', `${hevc} yuv420p10le`), CHART, profile)), swapped],
    [writeBytes(at('gamma.png'), pngWithLinearGamma(bytesOf('f.png')))],
    [writeBytes(at('flat.psd'), psd)],
    [
      writeChart(at('linear.exr'), '-compression zip16 -format half -pix_fmt gbrpf32le'),
      { tolerance: 2, change: (colour) => colour.map((value) => encode(value / 255)) },
    ],
  ];
  const results = await applyToEach(
    cases.map(([file]) => file),
    at,
  );
  cases.forEach(([file, keeps], index) => expectChart(results[index][0], file, keeps));
});

test('all eight EXIF orientations stand upright', async ({ at }) => {
  const undoing = ['null', 'hflip', 'hflip,vflip', 'vflip', 'transpose=0', 'transpose=2', 'transpose=3', 'transpose=1'];
  const files = undoing.map((filter, index) => {
    const stored = readFileSync(writeChart(at('stored.jpg'), `-vf ${filter} ${JPEG}`));
    return writeBytes(at(`${index + 1}.jpg`), jpegWithOrientation(stored, index + 1));
  });
  const sideways = readFileSync(writeChart(at('stored.png'), `-vf ${undoing[5]}`));
  files.push(writeBytes(at('sideways.png'), pngWithOrientation(sideways, 6)));
  (await applyToEach(files, at)).forEach(([picture], index) => {
    expect.soft(picture).toMatchObject(CHART);
    expectChart(picture, files[index], { tolerance: 2 });
  });
});

test('the inks of a CMYK JPEG take their share of white away', async ({ at }) => {
  const blocks = [
    [0, 0, 0, 0],
    [255, 0, 0, 0],
    [0, 200, 90, 0],
    [40, 0, 255, 128],
    [0, 0, 0, 255],
  ];
  const [[picture]] = await applyToEach([writeBytes(at('print.jpg'), cmykJpeg(blocks))], at);
  const errors = blocks.flatMap((inks, block) =>
    range(3).map((channel) => picture.at(8 * block + 4, 4)[channel] - (255 - inks[channel]) * (1 - inks[3] / 255)),
  );
  expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(1);
});

test('in a long batch of mixed sizes, each picture keeps its own bytes, however faint', async ({ at }) => {
  const pictures = range(100).map((index) => {
    const [width, height] = index === 40 ? [1100, 1000] : [1 + ((index * 7) % 45), 1 + (index % 9)];
    return { width, height, data: Buffer.alloc(width * height * 4).map((_, byte) => index + (byte % 251) * 5) };
  });
  const files = pictures.map((picture, index) => writeBytes(at(`${index}.png`), encodePng(picture)));
  const results = await applyToEach(files, at);
  expect(files.filter((_, index) => !results[index][0].data.equals(pictures[index].data))).toEqual([]);
});

test('a picture wider than any texture comes out whole', async ({ at }) => {
  const file = writeChart(at('panorama.png'), '-vf scale=20000:8:flags=neighbor');
  const [[picture]] = await applyToEach([file], at);
  expect(picture.data.equals(readPixels(file).data)).toBe(true);
});

test('a drawing stays sharp when enlarged', async ({ at }) => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><rect width="1.5" height="4" fill="red"/></svg>';
  const [[picture]] = await applyToEach([writeBytes(at('mark.svg'), `\uFEFF${svg}`)], at, { options: ['--scale', 32] });
  expect([picture.width, picture.at(47, 64), picture.at(48, 64)[3]]).toEqual([128, [255, 0, 0, 255], 0]);
});
