// Clips through an FFmpeg process of main's, for what WebCodecs cannot decode.
import { noop, range } from 'es-toolkit';
import type { DecodedPiece, ProbedPicture, ProbedSound } from '@/shared/ipc/media';
import { nearestRate } from '@/shared/time';
import { ask } from '../../bridge';
import { orientationOfMatrix } from '../orientation';
import { codecName } from './codec-names';
import { videoColorOf } from './color';
import { viewPlanes } from './planes';
import { mapStream } from './streams';
import { DEFAULT_RATE, videoSize, type PictureTrack, type SoundTrack, type Tracks } from './tracks';

/** Starting a process and seeking costs about as much as decoding this many seconds. */
const LONGEST_STEP = 1;
/** Stated lengths are not exact. */
const DURATION_SLACK = 0.5;

/** Asks for one piece ahead, so that FFmpeg works while the last is drawn. */
function decode(path: string, track: number, time: number): AsyncIterator<DecodedPiece, void> {
  const decoder = ask('ffmpeg:decode', { path, track, time });
  const askNext = () => {
    const piece = decoder.then((handle) => ask('ffmpeg:next', handle));
    piece.catch(noop);
    return piece;
  };
  let coming = askNext();
  return {
    async next() {
      const piece = await coming;
      if (!piece) return { done: true, value: undefined };
      coming = askNext();
      return { done: false, value: piece };
    },
    async return() {
      await decoder.then((handle) => ask('ffmpeg:stop', handle), noop);
      return { done: true, value: undefined };
    },
  };
}

function pictureTrack(path: string, probed: ProbedPicture): PictureTrack {
  const { raw, duration } = probed;
  const orientation = orientationOfMatrix(...probed.matrix);
  const color = videoColorOf(probed.tags, probed);
  return {
    facts: [codecName(probed.codec), ...(raw.bitDepth > 8 ? [`${raw.bitDepth}-bit`] : [])],
    info: {
      ...videoSize(probed, probed.pixelAspect, orientation),
      hasAlpha: raw.hasAlpha,
      fps: nearestRate(probed.fps || DEFAULT_RATE),
      color: raw.chroma && color,
      firstField: probed.firstField,
    },
    orientation,
    duration,
    promisedUntil: probed.isConstantRate && !probed.isSalvaged ? duration - DURATION_SLACK - 1 / probed.fps : 0,
    framesFrom: (from) =>
      mapStream(decode(path, probed.index, from), ({ time, bytes }) => ({
        time,
        pixels: async () => viewPlanes(bytes, probed, raw, color),
        close: noop,
      })),
    isQuickerToSeek: async (from, to) => to - from > LONGEST_STEP,
  };
}

function separateChannels(bytes: Uint8Array<ArrayBuffer>, count: number): Float32Array<ArrayBuffer>[] {
  const interleaved = new Float32Array(bytes.slice().buffer);
  const blank = new Float32Array(interleaved.length / count);
  return range(count).map((channel) => blank.map((_, index) => interleaved[index * count + channel]!));
}

const soundTrack = (path: string, { index, codec, sampleRate, channels, role, duration }: ProbedSound): SoundTrack => ({
  codec: codecName(codec),
  sampleRate,
  channels,
  role,
  duration,
  blocksFrom: (from) =>
    mapStream(decode(path, index, from), ({ time, bytes }) => ({
      time,
      sampleRate,
      channels: separateChannels(bytes, channels),
    })),
});

/** With `isSalvaged`, the clip lasts as long as its data, and decoding goes on past damage. */
export async function openFfmpegTracks(path: string, isSalvaged = false): Promise<Omit<Tracks, 'close'>> {
  const { picture, sounds, unreadSounds } = await ask('ffmpeg:probe', { path, isSalvaged });
  return {
    picture: picture && pictureTrack(path, picture),
    sounds: sounds.map((sound) => soundTrack(path, sound)),
    wholeUntil: isSalvaged ? (picture ?? sounds[0])?.duration : undefined,
    warnings: unreadSounds.map((number) => `sound track ${number} is empty or in an unknown format, and is left out.`),
  };
}
