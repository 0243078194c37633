// Clips through Mediabunny and WebCodecs.
import { filterAsync, mapAsync, noop } from 'es-toolkit';
import { ADTS, CustomSource, FLAC, Input, MATROSKA, MP3, MP4, MPEG_TS, OGG, QTFF, WAVE, WEBM } from 'mediabunny';
import { VideoSampleSink, type InputAudioTrack, type InputTrack, type InputVideoTrack } from 'mediabunny';
import { rethrowInterruption } from '@/shared/errors';
import { LimitError } from '@/shared/limits';
import { tagAt } from '@/shared/bytes';
import type { MediaFile } from '../file';
import type { Survey } from '@/shared/survey';
import { openNativePicture } from './native-picture';
import { openNativeSound } from './native-sound';
import type { Tracks } from './tracks';
import { wholeEndOf } from './whole-end';

/** No playlists: they name other files. */
const FORMATS = [MP4, QTFF, MATROSKA, WEBM, WAVE, OGG, FLAC, ADTS, MPEG_TS];
/** MP3 is recognised by its frames anywhere near the start, so also inside AVI, FLV and MPEG video. */
const MP3_START = /^(ID3|\0*\xff)/;
const HEAD_BYTES = 4096;
const MATROSKA_TICK = 0.001;
/** Edit lists count in coarse ticks. */
const EDIT_SLACK = 0.005;

export interface NativeTracks extends Tracks {
  /** False when the file has a track that only FFmpeg could decode. */
  readonly isComplete: boolean;
  /** It has the picture, and some of the sound, of a file that is known to have them. */
  readonly isUsable: boolean;
}

async function isDecodable(track: InputTrack): Promise<boolean> {
  if ((await track.getCodec()) === 'prores') (await import('@mediabunny/prores')).registerProresDecoder();
  return track.canDecode();
}

/** Chromium accepts VP9's profiles 1 and 3 as a whole, and then fails on their 4:4:0 chroma. */
async function isVideoDecodable(track: InputVideoTrack): Promise<boolean> {
  if (!(await isDecodable(track))) return false;
  if (!/^vp09\.0[13]/.test((await track.getCodecParameterString()) ?? '')) return true;
  using first = await new VideoSampleSink(track).getSample(await track.getFirstTimestamp()).catch(() => null);
  return first !== null;
}

/** The timestamp of the sound that goes with the clip's start. */
async function soundOrigin(audio: InputAudioTrack, origin: number): Promise<number> {
  // Before version 6, FFmpeg stated Opus's delay and then also made the picture late by as much.
  const isDelayedTwice =
    (await audio.getCodec()) === 'opus' && Math.abs(origin + (await audio.getFirstTimestamp())) < MATROSKA_TICK;
  return isDelayedTwice ? 0 : origin;
}

async function readTracks(input: Input, file: MediaFile, survey: Survey): Promise<NativeTracks> {
  if (survey.editing?.isComplex) throw new Error('Only FFmpeg follows more than one edit.');
  const [video, audio] = [await input.getPrimaryVideoTrack(), await input.getAudioTracks()];
  const leads = video ? [video] : audio;
  if (!leads[0]) throw new Error('The file has no tracks.');
  // What an edit list or an encoder's delay hides has negative timestamps.
  const origin = Math.max(0, await input.getFirstTimestamp(leads));
  const picture =
    video && (await isVideoDecodable(video))
      ? await openNativePicture(video, file.path, origin, Boolean(survey.isCutShort && survey.statesLength))
      : undefined;
  const sounds = await mapAsync(await filterAsync(audio, isDecodable), async (track) => {
    const end = await (survey.isCutShort ? wholeEndOf(track) : track.computeDuration());
    return openNativeSound(track, await soundOrigin(track, origin), end);
  });
  // Mediabunny does not list a track of a kind that it has never heard of.
  const listsAll = (await input.getVideoTracks()).length + audio.length >= (survey.trackCount ?? 0);
  const length = (survey.editing?.end ?? Infinity) - origin;
  const trimmed = <Track extends { duration: number }>(track: Track) =>
    length > 0 && track.duration > length + EDIT_SLACK ? { ...track, duration: length } : track;
  return {
    picture: picture && trimmed(picture),
    sounds: sounds.map(trimmed),
    wholeUntil: survey.isCutShort ? Math.max(0, (await wholeEndOf(leads[0])) - origin) : undefined,
    isComplete: listsAll && !!picture === !!video && sounds.length === audio.length,
    isUsable: (!!picture || (!video && listsAll)) && (sounds.length > 0 || audio.length === 0),
    close: () => input.dispose(),
  };
}

/** Gives no tracks for a file that Mediabunny cannot read. */
export async function openNativeTracks(file: MediaFile, survey: Survey): Promise<NativeTracks> {
  const source = new CustomSource({
    getSize: () => file.size,
    read: (start, end) => file.read(start, end - start),
    // Each read is a message to main, so few large ones are best.
    prefetchProfile: 'network',
    // A failed read ahead is met again by whoever needs those bytes.
    handleUnhandledError: noop,
  });
  const mayBeMp3 = MP3_START.test(tagAt(await file.read(0, HEAD_BYTES), 0, HEAD_BYTES));
  const input = new Input({ source, formats: mayBeMp3 ? [...FORMATS, MP3] : FORMATS });
  try {
    return await readTracks(input, file, survey);
  } catch (error) {
    input.dispose();
    rethrowInterruption(error);
    if (error instanceof LimitError) throw error;
    return { sounds: [], isComplete: false, isUsable: false, close: noop };
  }
}
