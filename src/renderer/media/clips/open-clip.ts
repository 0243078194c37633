import type { MediaFile } from '../file';
import { SoundCursor } from '../sound/sound-cursor';
import { createFrameId, createSource } from '../source';
import type { MediaSource } from '../types';
import { FrameCursor } from './frame-cursor';
import { openNativeTracks } from './native';
import type { Tracks } from './tracks';

async function openTracks(file: MediaFile): Promise<Tracks> {
  const native = await openNativeTracks(file);
  if (!native.picture && !native.sound) throw new Error('the file is damaged, or is not a picture, video or sound.');
  return native;
}

/** Opens a video or a sound. */
export async function openClip(file: MediaFile): Promise<MediaSource> {
  const { picture, sound, close } = await openTracks(file);
  const sourceId = createFrameId();
  return createSource({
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
