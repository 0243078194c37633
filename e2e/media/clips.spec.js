import { mkdirSync, readFileSync } from 'node:fs';
import { applyToEach, expect, keystack, test } from '../support/command.js';
import { ffmpeg, readPixels } from '../support/ffmpeg.js';
import { CHART, expectChart, frameNumberOf, writeBytes, writeChart } from './chart.js';
import { mp4WithEdits, mp4WithMatrix } from './containers.js';

const tagged = (matrix = 'bt709', range = 'tv') =>
  `-vf scale=out_color_matrix=${matrix}:out_range=${range} -colorspace ${matrix} -color_range ${range} -color_primaries bt709 -color_trc bt709`;
const H264 = '-c:v libx264 -preset veryfast -crf 12 -g 20 -bf 3';
const HEVC = '-c:v libx265 -preset ultrafast -x265-params crf=10:keyint=20:open-gop=1:log-level=none';
const VPX = '-deadline realtime -cpu-used 8 -b:v 2M -g 20';
const SILENCE = '-f lavfi -i anullsrc=d=2';
const PALETTE = 'split[a][b];[a]palettegen[p];[b][p]paletteuse';

const NATIVE = {
  'h264.mp4': `${H264} -pix_fmt yuv420p ${tagged()}`,
  'h264-601-full.mov': `${H264} -pix_fmt yuv420p ${tagged('smpte170m', 'pc')}`,
  'h264-untagged.mp4': `${H264} -pix_fmt yuv420p`,
  'h264-422-10.mov': `${H264} -pix_fmt yuv422p10le ${tagged()}`,
  'h264-444.mkv': `${H264} -pix_fmt yuv444p ${tagged()} -output_ts_offset 10`,
  'h264-rgb.mkv': '-c:v libx264rgb -preset veryfast -crf 5',
  'h264-stream.ts': `${H264} -pix_fmt yuv420p ${tagged()} -output_ts_offset 3600`,
  'h264-fragments.mp4': `${H264} -pix_fmt yuv420p ${tagged()} -movflags frag_keyframe+empty_moov`,
  'vp8.webm': `-c:v libvpx ${VPX} -pix_fmt yuv420p`,
  'vp9-alpha.webm': `-c:v libvpx-vp9 ${VPX} -pix_fmt yuva420p ${tagged()}`,
  'vp9-444.webm': `-c:v libvpx-vp9 ${VPX} -pix_fmt yuv444p ${tagged()}`,
  'vp9-recorded.webm': `-c:v libvpx-vp9 ${VPX} -pix_fmt yuv420p ${tagged()} -live 1`,
  'av1.mp4': `-c:v libaom-av1 -usage realtime -cpu-used 8 -crf 10 -g 20 -pix_fmt yuv420p ${tagged()}`,
  'prores-422.mov': `-c:v prores -pix_fmt yuv422p10le ${tagged()}`,
  'prores-alpha.mov': `-c:v prores -profile:v 4 -pix_fmt yuva444p10le ${tagged()}`,
  'matroska-inside.MP4': `${H264} -pix_fmt yuv420p -f matroska`,
  'animated.gif': `-vf ${PALETTE}`,
  'animated-png-alpha.png': '-f apng',
  'animated-webp-alpha.webp': '-c:v libwebp_anim -lossless 1 -compression_level 0 -pix_fmt bgra',
  'animated-avif.avif': `-usage realtime -cpu-used 8 -crf 10 -pix_fmt yuv420p ${tagged()}`,
};

const THROUGH_FFMPEG = {
  'hevc.mp4': `${HEVC} -pix_fmt yuv420p ${tagged()}`,
  'hevc-10.mkv': `${HEVC} -pix_fmt yuv420p10le ${tagged()} -output_ts_offset 10`,
  'hevc-stream.ts': `${HEVC} -pix_fmt yuv420p ${tagged('smpte170m', 'pc')}`,
  'vp9-440.webm': `-c:v libvpx-vp9 ${VPX} -pix_fmt yuv440p ${tagged()}`,
  'dnxhr.mov': `-c:v dnxhd -profile:v dnxhr_hq -pix_fmt yuv422p ${tagged()}`,
  'animation-alpha.mov': '-c:v qtrle',
  'mjpeg.avi': '-c:v mjpeg -q:v 1 -pix_fmt yuvj422p',
  'h264-in.avi': `${H264} -pix_fmt yuv420p`,
  'flash-mp3.flv': '-q:v 1 -c:a libmp3lame',
  'mpeg2.mxf': '-c:v mpeg2video -q:v 1 -bf 2',
  '-i concat:a|b %d 夜.avi': '-c:v mpeg4 -q:v 1 -bf 2',
};

/** Forwards and back, onto key frames and just before them, and to both ends. */
const SEEKS = [0, 59, 19, 20, 21, 41, 1, 39, 58];
const middleOf = (frame, rate = 25) => ((frame + 0.5) / rate).toFixed(4);

for (const [title, kinds] of Object.entries({ 'without FFmpeg': NATIVE, 'through FFmpeg': THROUGH_FFMPEG })) {
  test(`clips that open ${title} give the right colours and the exact frame`, async ({ at }) => {
    const names = Object.keys(kinds);
    const files = names.map((name) =>
      writeChart(at(name), kinds[name], {
        frames: 60,
        hasAlpha: name.includes('alpha'),
        before: name.includes('mp3') ? SILENCE : '',
      }),
    );
    const env = kinds === NATIVE ? { KEYSTACK_FFMPEG: at('nowhere/ffmpeg') } : {};
    const results = await applyToEach(files, at, { times: SEEKS.map((frame) => middleOf(frame)), env });
    names.forEach((name, index) => {
      expect
        .soft(
          results[index].map((picture) => frameNumberOf(picture)),
          name,
        )
        .toEqual(SEEKS);
      // Chromium converts an animated AVIF to RGB itself, and is a little off in blue.
      const tolerance = name.endsWith('.avif') ? 8 : 5;
      expectChart(results[index][0], name, { tolerance, hasAlpha: name.includes('alpha') });
    });
  });
}

for (const [codec, options] of Object.entries({
  'H.264': `${H264} -pix_fmt yuv420p`,
  HEVC: `${HEVC} -pix_fmt yuv420p`,
})) {
  test(`${codec} follows its matrix, pixel aspect, edit list and variable rate`, async ({ at }) => {
    const turned = (name, undoing, matrix) =>
      writeBytes(
        at(name),
        mp4WithMatrix(readFileSync(writeChart(at(name), `${options} -vf ${undoing}`, { frames: 60 })), matrix),
      );
    ffmpeg(['-ss', 0.28, '-i', writeChart(at('whole.mp4'), options, { frames: 70 }), '-c', 'copy', at('trimmed.mp4')]);
    const steady = [0, 30, 45, 9];
    const cases = [
      [turned('90.mp4', 'transpose=2', [0, 1, -1, 0]), steady],
      [turned('180.mp4', 'hflip,vflip', [-1, 0, 0, -1]), steady],
      [turned('270.mp4', 'transpose=1', [0, -1, 1, 0]), steady],
      [turned('mirrored.mp4', 'hflip', [-1, 0, 0, 1]), steady],
      [turned('transposed.mp4', 'transpose=0', [0, 1, 1, 0]), steady],
      [writeChart(at('squeezed.mp4'), `${options} -vf scale=128:128,setsar=2`, { frames: 60 }), steady],
      [at('trimmed.mp4'), steady.map((frame) => frame + 7)],
      [
        writeChart(at('held.mp4'), `${options} -vf select=not(between(n\\,6\\,40)) -fps_mode vfr`, { frames: 60 }),
        [0, 5, 45, 5],
      ],
    ];
    const results = await applyToEach(
      cases.map(([file]) => file),
      at,
      { times: steady.map((frame) => middleOf(frame)) },
    );
    cases.forEach(([file, numbers], index) => {
      expect.soft(results[index][0], file).toMatchObject(CHART);
      expect
        .soft(
          results[index].map((picture) => frameNumberOf(picture)),
          file,
        )
        .toEqual(numbers);
      expectChart(results[index][0], file, { tolerance: 6 });
    });
  });
}

test('a clip that a phone trimmed or cut without encoding it again shows only what was kept', async ({ at }) => {
  // One tick is one frame.
  const options = '-c:v libx264 -g 10 -bf 0 -pix_fmt yuv420p -video_track_timescale 25';
  const whole = readFileSync(writeChart(at('whole.mp4'), options, { frames: 40 }));
  const cases = {
    trimmed: [[[160, 13]], [13, 14, 15, 16]],
    cut: [
      [
        [120, 0],
        [120, 22],
      ],
      [0, 1, 2, 22, 23, 24],
    ],
  };
  for (const [name, [edits, numbers]] of Object.entries(cases)) {
    await keystack(['apply', writeBytes(at(`${name}.mp4`), mp4WithEdits(whole, edits)), '-o', at(`${name}.gif`)]);
    const clip = readPixels(at(`${name}.gif`));
    expect
      .soft(
        Array.from({ length: clip.frames }, (_, frame) => frameNumberOf(clip, frame)),
        name,
      )
      .toEqual(numbers);
  }
});

test('HLG is tone-mapped, so that diffuse white is bright and grey stays neutral', async ({ at }) => {
  const tags = '-colorspace bt2020nc -color_primaries bt2020 -color_trc arib-std-b67';
  // 10-bit codes for 0, 38 % (mid grey), 75 % (diffuse white) and the peak.
  const levels =
    'geq=lum=64+876*if(lt(X\\,64)\\,0\\,if(lt(X\\,128)\\,0.38\\,if(lt(X\\,192)\\,0.75\\,1))):cb=512:cr=512';
  const [[picture]] = await applyToEach(
    [writeChart(at('hlg.mov'), `${HEVC} ${tags} -vf format=yuv420p10le,${levels}`)],
    at,
  );
  const [black, grey, white, peak] = [32, 96, 160, 224].map((x) => picture.at(x, 64));
  expect(black[1]).toBeLessThan(4);
  expect(Math.abs(grey[1] - 115)).toBeLessThan(25);
  expect(Math.abs(grey[0] - grey[2])).toBeLessThan(3);
  expect(white[1]).toBeGreaterThan(200);
  expect(peak[1]).toBeGreaterThan(white[1]);
});

test('an animation keeps each frame’s own delay', async ({ at }) => {
  const file = writeChart(at('uneven.gif'), `-vf select=not(between(n\\,2\\,9)),${PALETTE} -fps_mode vfr`, {
    frames: 12,
  });
  const [pictures] = await applyToEach([file], at, { times: [0, 1, 9, 10].map((frame) => middleOf(frame)) });
  expect(pictures.map((picture) => frameNumberOf(picture))).toEqual([0, 1, 1, 10]);
});

test('a folder plays as a sequence in the order of its numbers', async ({ at }) => {
  mkdirSync(at('shot'));
  writeChart(at('shot/v2_%d.tif'), '-start_number 8', { frames: 4 });
  writeBytes(at('shot/Thumbs.db'), 'not a frame');
  const times = [3, 0, 2, 1].map((frame) => middleOf(frame, 12));
  const [pictures] = await applyToEach([at('shot')], at, { times, options: ['--fps', 12] });
  expect(pictures.map((picture) => frameNumberOf(picture))).toEqual([3, 0, 2, 1]);
});
