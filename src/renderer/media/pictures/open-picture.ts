import { noop } from 'es-toolkit';
import type { MediaRef } from '@/shared/project';
import type { MediaFile } from '../file';
import { displayedSize } from '../orientation';
import { createSourceId, createMediaSource } from '../source';
import type { Frame, MediaSource } from '../types';
import { checkDeclaredSize, mayBeAnimated } from './browser';
import { decodePicture } from './decode';
import { releasePicture, type DecodedPicture } from './picture';
import type { PictureFormat } from './signatures';
import { inWorker } from './worker';

function stillSource(picture: DecodedPicture, format: PictureFormat): MediaSource {
  const { pixels, hasAlpha, orientation, facts = [], damage } = picture;
  const frame: Frame = { id: createSourceId(), pixels, hasAlpha, orientation };
  return createMediaSource({
    info: {
      format: [format, ...facts],
      picture: { ...displayedSize(pixels, orientation), hasAlpha },
      warnings: damage ? [damage] : [],
    },
    openFrames: () => ({ frameAt: async () => frame, close: noop }),
    close: () => releasePicture(picture),
  });
}

/** Opens a picture file: a still, an animation or a drawing. */
export async function openPicture(
  file: MediaFile,
  format: PictureFormat,
  part?: MediaRef['part'],
): Promise<MediaSource> {
  const bytes = await file.readAll();
  if (format === 'SVG') return (await import('./svg')).openSvg(bytes);
  if (format === 'PSD' && part !== undefined) return stillSource(await inWorker('decodePsdPart', bytes, part), format);
  if (mayBeAnimated(bytes, format)) {
    checkDeclaredSize(bytes);
    const animation = await (await import('./animation')).openAnimation(bytes, format);
    if (animation) return animation;
  }
  return stillSource(await decodePicture(bytes, format), format);
}
