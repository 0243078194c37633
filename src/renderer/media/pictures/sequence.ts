import { noop } from 'es-toolkit';
import { SAME_TIME } from '@/shared/animation';
import { messageOf, naming } from '@/shared/errors';
import { fileName } from '@/shared/paths';
import type { MediaRef } from '@/shared/project';
import { describeTiming, fileOnFrame, timeSequence, type SequenceTiming } from '@/shared/sequence-timing';
import { DEFAULT_SEQUENCE_RATE } from '@/shared/sequences';
import { rateValue } from '@/shared/time';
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
    const picture = await decodePicture(bytes, format);
    if (!picture.damage) return { ...picture, format };
    // Among thousands of frames, a warning would let a flaw slip into the export.
    releasePicture(picture);
    throw new Error(picture.damage);
  });

const indexAt = (timing: SequenceTiming, fps: number, time: number) =>
  fileOnFrame(timing, Math.floor((time + SAME_TIME) * fps));

function openFrames(timing: SequenceTiming, fps: number, sourceId: string): FrameReader {
  const { paths } = timing;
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
      const index = indexAt(timing, fps, time);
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

const readTiming = async ({ path, frames }: MediaRef) => timeSequence(await ask('sequence:list', path), frames);

/** Fails as the first frame does, if all of them fail. */
async function loadFirstWhole(paths: readonly string[]): ReturnType<typeof loadFrame> {
  const failures: unknown[] = [];
  for (const path of paths) {
    const frame = await loadFrame(path).catch((error) => void failures.push(error));
    if (frame) return frame;
  }
  throw failures[0];
}

/** Decodes one frame at each step, and gives the failure of one that is broken. */
export async function* checkFrames(media: MediaRef): AsyncGenerator<string | undefined> {
  for (const path of (await readTiming(media)).paths)
    yield loadFrame(path).then((frame) => void releasePicture(frame), messageOf);
}

/** The path is a folder of pictures, or one of a run of numbered files. */
export async function openSequence(media: MediaRef): Promise<MediaSource> {
  const fps = media.sequenceRate ?? DEFAULT_SEQUENCE_RATE;
  const timing = await readTiming(media);
  const first = await loadFirstWhole(timing.paths);
  const picture = { ...displayedSize(first.pixels, first.orientation), hasAlpha: first.hasAlpha, fps };
  releasePicture(first);
  const sourceId = createSourceId();
  const source = createMediaSource({
    info: {
      format: [`${first.format} sequence`, ...(first.facts ?? []), `${timing.length} frames`],
      duration: timing.length / rateValue(fps),
      picture,
      warnings: describeTiming(timing),
    },
    openFrames: () => openFrames(timing, rateValue(fps), sourceId),
  });
  return { ...source, fileAt: (time) => timing.paths[indexAt(timing, rateValue(fps), time)]! };
}
