import { clamp, noop } from 'es-toolkit';
import { SAME_TIME } from '@/shared/animation';
import { naming } from '@/shared/errors';
import { fileName } from '@/shared/paths';
import { DEFAULT_SEQUENCE_RATE } from '@/shared/sequences';
import { rateValue, type Rate } from '@/shared/time';
import { ask } from '../../bridge';
import { openFile } from '../file';
import { displayedSize } from '../orientation';
import { createSourceId, createMediaSource } from '../source';
import type { FrameReader, MediaSource } from '../types';
import { decodePicture } from './decode';
import { releasePicture, type DecodedPicture } from './picture';
import { pictureFormatOf } from './signatures';

/** Frames that decode while the current one is drawn. */
const READ_AHEAD = 2;

const loadFrame = (path: string): Promise<DecodedPicture & { format: string }> =>
  naming(fileName(path), async () => {
    const bytes = await (await openFile(path)).readAll();
    const format = pictureFormatOf(bytes, path);
    if (!format || format === 'SVG') throw new Error('this cannot be a frame of an image sequence.');
    return { ...(await decodePicture(bytes, format)), format };
  });

function openFrames(paths: readonly string[], fps: number, sourceId: string): FrameReader {
  const loaded = new Map<number, Promise<DecodedPicture>>();
  let previous = -1;

  function keepOnly(first: number, last: number): void {
    for (const [index, picture] of loaded) {
      if (index >= first && index <= last) continue;
      picture.then(releasePicture, noop);
      loaded.delete(index);
    }
  }

  return {
    async frameAt(time) {
      const index = clamp(Math.floor((time + SAME_TIME) * fps), 0, paths.length - 1);
      const isPlaying = previous >= 0 && index === previous + 1;
      previous = index;
      keepOnly(index, index + READ_AHEAD);
      for (let next = index; next <= Math.min(index + (isPlaying ? READ_AHEAD : 0), paths.length - 1); next++) {
        // A failure is reported when its frame is asked for.
        loaded.getOrInsertComputed(next, () => loadFrame(paths[next]!)).catch(noop);
      }
      const { pixels, hasAlpha, orientation } = await loaded.get(index)!;
      return { id: `${sourceId}:${index}`, pixels, hasAlpha, orientation };
    },
    close: () => keepOnly(0, -1),
  };
}

/** `path` is a folder of pictures, or one of a run of numbered files. */
export async function openSequence(path: string, fps: Rate = DEFAULT_SEQUENCE_RATE): Promise<MediaSource> {
  const paths = await ask('sequence:list', path);
  const first = await loadFrame(paths[0]!);
  const picture = { ...displayedSize(first.pixels, first.orientation), hasAlpha: first.hasAlpha, fps };
  releasePicture(first);
  const sourceId = createSourceId();
  return createMediaSource({
    info: {
      format: [`${first.format} sequence`, ...(first.facts ?? []), `${paths.length} frames`],
      duration: paths.length / rateValue(fps),
      picture,
    },
    openFrames: () => openFrames(paths, rateValue(fps), sourceId),
  });
}
