import { readFileSync } from 'node:fs';
import { expect, fileLayer, keystack, test, writeProject } from '../support/command.js';
import { ffmpeg, readSound } from '../support/ffmpeg.js';

const TONES = [400, 1000, 2500];
const PICTURE = '-f lavfi -i color=s=64x64:r=25:d=1';
const tone = (hertz, seconds = 1) => `-f lavfi -i aevalsrc=0.25*sin(2*PI*${hertz}*t):s=48000:d=${seconds}`;
const make = (path, line) => (ffmpeg([...line.trim().split(/ +/), path]), path);

/** A clip with a mono track for each of the first tones. */
function withTracks(path, count, options) {
  const maps = TONES.slice(0, count).map((_, index) => `-map ${index + 1}`);
  return make(path, [PICTURE, ...TONES.map((hertz) => tone(hertz)), '-map 0', ...maps, options].join(' '));
}

function levelOf(samples, hertz) {
  const part = samples.subarray(9600, 28_800);
  const along = (wave) => part.reduce((sum, value, at) => sum + value * wave((2 * Math.PI * hertz * at) / 48_000), 0);
  return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / part.length;
}

/** The numbers of the tracks that are heard on each side, as in '1|2'. One at a wrong level is a question mark. */
const heardIn = (file) =>
  [0, 1]
    .map((side) => readSound(file, side))
    .map((samples) => TONES.map((hertz) => levelOf(samples, hertz)))
    .map((levels) => levels.map((level, at) => (level < 0.01 ? '' : Math.abs(level - 0.25) < 0.03 ? at + 1 : '?')))
    .map((marks) => marks.join(''))
    .join('|');

const LANGUAGES = '-metadata:s:a:0 language=eng -metadata:s:a:1 language=fra';
const SIDES = '-filter:a:0 channelmap=0:FL -filter:a:1 channelmap=0:FR';
const LAYOUTS = {
  'capture.mkv': [3, '-c:a aac', '123|123'],
  'capture.mp4': [2, '', '12|12'],
  'capture.avi': [2, '-c:a pcm_s16le', '12|12'],
  'two-codecs.mkv': [2, '-c:a:0 aac -c:a:1 ac3', '12|12'],
  'languages.mp4': [2, LANGUAGES, '1|1'],
  'languages.mkv': [2, `${LANGUAGES} -disposition:a:0 0 -disposition:a:1 default`, '2|2'],
  'languages.ts': [2, `${LANGUAGES} -c:v libx264 -c:a aac`, '1|1'],
  'commentary.mkv': [2, '-disposition:a:1 comment', '1|1'],
  'grouped.mp4': [2, '-metadata:s:a handler_name=Camera', '1|1'],
  'pair.mov': [2, `${SIDES} -c:a pcm_s16le`, '1|2'],
  'pair.mxf': [2, '', '1|2'],
  'latm.ts': [1, '-c:v libx264 -c:a aac -mpegts_flags latm', '1|1'],
  'opus.ts': [1, '-c:v libx264 -c:a libopus', '1|1'],
};

test('tracks play together, alone or as sides, as their container says', async ({ at }) => {
  const files = Object.entries(LAYOUTS).map(([name, [count, options]]) =>
    withTracks(at(name.replace('.', '-') + name.slice(name.indexOf('.'))), count, options),
  );
  const { stderr } = await keystack(['apply', ...files, '-o', at('{name}.wav')]);
  expect.soft(stderr).toBe('');
  for (const [name, [, , heard]] of Object.entries(LAYOUTS))
    expect.soft(heardIn(at(`${name.replace('.', '-')}.wav`)), name).toBe(heard);
});

test('a project chooses its tracks', async ({ at }) => {
  const { source } = fileLayer(withTracks(at('clip.mkv'), 3, LANGUAGES));
  const layers = [{ source: { ...source, soundTracks: [2, 3] } }];
  await keystack(['render', writeProject(at('a.keystack'), { version: 2, duration: 1, layers }), '-o', at('a.wav')]);
  expect(heardIn(at('a.wav'))).toBe('23|23');
});

test('without FFmpeg, a track that needs it is named and the others play', async ({ at }) => {
  const clip = withTracks(at('clip.mkv'), 2, '-c:a:0 aac -c:a:1 alac');
  const { stderr } = await keystack(['apply', clip, '-o', at('a.wav')], { KEYSTACK_FFMPEG: at('nowhere/ffmpeg') });
  expect(stderr).toMatch(/clip\.mkv: a part of the file cannot be read.*FFmpeg/);
  expect(heardIn(at('a.wav'))).toBe('1|1');
});

test('a picture that the built-in reader does not list is found', async ({ at }) => {
  const clips = [withTracks(at('mpeg2.ts'), 1, '-c:a aac'), withTracks(at('theora.ogv'), 1, '-c:a libvorbis')];
  await keystack(['apply', ...clips, '--time', 0, '-o', at('{name}.png')]);
  for (const name of ['mpeg2.png', 'theora.png']) expect(readFileSync(at(name)).readUInt32BE(16)).toBe(64);
});

const GAPS = {
  'opus.webm': 'libopus',
  'vorbis.mkv': 'libvorbis',
  'aac.mkv': 'aac',
  'aac-mp4.mp4': 'aac',
  'aac-ts.ts': 'aac -pes_payload_size 0',
  'mp3.mkv': 'libmp3lame',
  'flac.mkv': 'flac',
  'pcm.mkv': 'pcm_s16le',
  'ac3.mkv': 'ac3',
};

test('sound after a gap in its timestamps stays in place, whole or in ranges', async ({ at }) => {
  const beep = '-f lavfi -i aevalsrc=0.5*between(t\\,2\\,2.5)*cos(2*PI*1000*t):s=48000:d=3';
  const gap = '-af aselect=not(between(t\\,0.6\\,1.2))';
  const files = Object.entries(GAPS).map(([name, codec]) => {
    const video = name.endsWith('webm') ? 'libvpx' : 'libx264';
    const dropping = codec === 'flac' ? '-bsf:a noise=drop=between(pts*tb\\,0.6\\,1.2)' : gap;
    return make(at(name), `${PICTURE.replace('d=1', 'd=3')} ${beep} ${dropping} -c:v ${video} -c:a ${codec}`);
  });
  const starts = [0, 0.9, 1.3, 1.9];
  for (const from of starts)
    await keystack(['apply', ...files, '--range', `${from}:3`, '-o', at(`{name}@${from}.wav`)]);
  for (const name of Object.keys(GAPS)) {
    const [whole, ...others] = starts.map((from) => {
      const samples = readSound(at(`${name.split('.')[0]}@${from}.wav`));
      return samples.findIndex((sample) => Math.abs(sample) > 0.25) + from * 48_000;
    });
    expect.soft(Math.abs(whole / 48_000 - 2), name).toBeLessThan(0.004);
    for (const other of others) expect.soft(Math.abs(other - whole), name).toBeLessThan(48);
  }
});

test('speed keeps the pitch, and ranges join into the whole', async ({ at }) => {
  const layers = [fileLayer(make(at('tone.webm'), tone(1000, 6)), { speed: 1.5 })];
  const project = writeProject(at('fast.keystack'), { version: 2, duration: 4, layers });
  await keystack(['render', project, '-o', at('whole.wav')]);
  await keystack(['render', project, '--range', '2.7:4', '-o', at('end.wav')]);
  const [whole, end] = [readSound(at('whole.wav')), readSound(at('end.wav'))];
  expect(levelOf(whole, 1000)).toBeGreaterThan(0.2);
  expect(end.reduce((most, sample, at) => Math.max(most, Math.abs(sample - whole[129_600 + at])), 0)).toBeLessThan(
    0.002,
  );
});
