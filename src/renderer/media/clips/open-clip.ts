import type { MediaFile } from '../file';
import { createSourceId, createMediaSource } from '../source';
import type { MediaSource } from '../types';
import { openFfmpegTracks } from './ffmpeg';
import { FrameCursor } from './frame-cursor';
import { openNativeTracks } from './native';
import { SoundCursor } from './sound-cursor';
import type { Tracks } from './tracks';

/** FFmpeg supplies only the tracks that WebCodecs cannot. */
async function openTracks(file: MediaFile): Promise<Tracks> {
  const native = await openNativeTracks(file);
  if (native.isComplete) return native;
  try {
    const { picture, sound } = await openFfmpegTracks(file.path);
    const tracks = { picture: native.picture ?? picture, sound: native.sound ?? sound, close: native.close };
    if (!tracks.picture && !tracks.sound) throw new Error('the file is damaged, or is not a picture, video or sound.');
    return tracks;
  } catch (error) {
    native.close();
    throw error;
  }
}

/** Opens a video or a sound. */
export async function openClip(file: MediaFile): Promise<MediaSource> {
  const { picture, sound, close } = await openTracks(file);
  const sourceId = createSourceId();
  return createMediaSource({
    info: {
      format: [...(picture?.facts ?? []), ...(sound?.facts ?? [])],
      duration: (picture ?? sound)?.duration,
      picture: picture?.info,
      sound: sound?.info,
    },
    openFrames: picture && (() => new FrameCursor(picture, sourceId)),
    openSound: sound && (() => new SoundCursor(sound)),
    close,
  });
}
