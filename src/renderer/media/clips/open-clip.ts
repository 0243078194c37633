import { once, uniq } from 'es-toolkit';
import { Interruption, messageOf } from '@/shared/errors';
import { ask } from '../../bridge';
import type { MediaFile } from '../file';
import { createSourceId, createMediaSource } from '../source';
import type { MediaSource } from '../types';
import { describeSound, openTracksTogether } from './clip-sound';
import type { Survey } from '@/shared/survey';
import { damageWarnings } from './damage-warnings';
import { openFfmpegTracks } from './ffmpeg';
import { FrameCursor } from './frame-cursor';
import { openNativeTracks } from './native';
import { usualTracks } from './sound-layout';
import type { SoundTrack, Tracks } from './tracks';

/** FFmpeg supplies what WebCodecs cannot, and reads on past holes. */
async function openTracks(file: MediaFile, survey: Survey): Promise<Tracks> {
  const native = await openNativeTracks(file, survey);
  const hasHoles = Boolean(survey.holes?.length);
  if (native.isComplete && !hasHoles) return native;
  try {
    const ffmpeg = await openFfmpegTracks(file.path, hasHoles || Boolean(survey.isCutShort && !survey.statesLength));
    // FFmpeg's own decoders drop the alpha of a WebM.
    const picture = !hasHoles || native.picture?.info.hasAlpha ? (native.picture ?? ffmpeg.picture) : ffmpeg.picture;
    const sounds = hasHoles || ffmpeg.sounds.length > native.sounds.length ? ffmpeg.sounds : native.sounds;
    if (!picture && sounds.length === 0) throw new Error('the file is damaged, or is not a picture, video or sound.');
    return {
      ...native,
      picture,
      sounds,
      wholeUntil: native.wholeUntil ?? ffmpeg.wholeUntil,
      warnings: ffmpeg.warnings,
    };
  } catch (error) {
    if (native.isUsable && !(error instanceof Interruption))
      return { ...native, warnings: [`a part of the file cannot be read: ${messageOf(error)}`] };
    native.close();
    throw error;
  }
}

function withRoles(sounds: readonly SoundTrack[], { soundRoles }: Survey): readonly SoundTrack[] {
  if (soundRoles?.length !== sounds.length) return sounds;
  return sounds.map((track, index) => ({ ...track, role: { ...track.role, ...soundRoles[index] } }));
}

/** Whether a hole that `survey` did not reach holds a time. The whole file is searched when this is first asked. */
function lateHoleTest(file: MediaFile, survey: Survey): (time: number) => Promise<boolean> {
  const searchAll = once(() => ask('clip:survey', { path: file.path, isThorough: true }));
  return async (time) =>
    ((await searchAll()).holes ?? []).slice(survey.holes?.length).some(({ from, to }) => from <= time && time <= to);
}

/** Opens a video or a sound. */
export async function openClip(file: MediaFile): Promise<MediaSource> {
  const survey = await ask('clip:survey', { path: file.path, isThorough: false });
  const tracks = await openTracks(file, survey);
  const { picture, warnings = [], close } = tracks;
  const sounds = withRoles(tracks.sounds, survey);
  const isLost = survey.isPartial ? lateHoleTest(file, survey) : undefined;
  const sourceId = createSourceId();
  return createMediaSource({
    info: {
      format: [...(picture?.facts ?? []), ...uniq(sounds.map(({ codec }) => codec))],
      duration: picture?.duration ?? Math.max(...usualTracks(sounds).map(({ duration }) => duration)),
      picture: picture?.info,
      sound: describeSound(sounds),
      warnings: [...damageWarnings(survey, tracks), ...warnings],
    },
    openFrames: picture && (() => new FrameCursor(picture, sourceId, isLost)),
    openSound: sounds.length > 0 ? (numbers) => openTracksTogether(sounds, numbers) : undefined,
    close,
  });
}
