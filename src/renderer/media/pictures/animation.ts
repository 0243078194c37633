// Animated GIF, PNG, WebP and AVIF.
import { sortedLastIndex } from 'es-toolkit/compat';
import { SAME_TIME } from '@/shared/animation';
import { commonDivisor } from '@/shared/arithmetic';
import { nearestRate, type Rate } from '@/shared/time';
import { videoColorOf } from '../clips/color';
import { PlaneCopier } from '../clips/planes';
import type { Bytes } from '@/shared/bytes';
import { createSourceId, createMediaSource } from '../source';
import type { Frame, FrameReader, MediaSource } from '../types';
import { colorConversionOf, mayHaveAlpha } from './browser';
import { DAMAGED_PICTURE } from './picture';
import type { PictureFormat } from './signatures';

const MICROSECONDS = 1e6;
/** What browsers give a frame that states no delay. */
const DEFAULT_DELAY = 100_000;
const FASTEST_RATE = 60;

async function decodeFrame(decoder: ImageDecoder, frameIndex: number): Promise<VideoFrame> {
  const { image } = await decoder.decode({ frameIndex }).catch(() => Promise.reject(new Error(DAMAGED_PICTURE)));
  return image;
}

/** The slowest rate that starts every frame on time, or else one that shows them all. */
function rateOfDelays(delays: readonly number[]): Rate {
  const shortest = delays.reduce((a, b) => Math.min(a, b));
  const exact = MICROSECONDS / delays.reduce(commonDivisor);
  return nearestRate(exact <= FASTEST_RATE ? exact : Math.min(FASTEST_RATE, MICROSECONDS / shortest));
}

/** Gives nothing for a file with a single frame. */
export async function openAnimation(data: Bytes, format: PictureFormat): Promise<MediaSource | undefined> {
  const type = `image/${format.toLowerCase()}`;
  const colorSpaceConversion = colorConversionOf(data, format);
  const decoder = new ImageDecoder({ data, type, colorSpaceConversion, preferAnimation: true });
  await Promise.all([decoder.tracks.ready, decoder.completed]).catch(() => Promise.reject(new Error(DAMAGED_PICTURE)));
  const count = decoder.tracks.selectedTrack?.frameCount ?? 0;
  if (count < 2) return void decoder.close();

  const delays: number[] = [];
  const starts = [0];
  let size = { width: 0, height: 0 };
  for (let index = 0; index < count; index++) {
    const image = await decodeFrame(decoder, index);
    size = { width: image.displayWidth, height: image.displayHeight };
    delays.push(image.duration || DEFAULT_DELAY);
    starts.push(starts[index]! + delays[index]! / MICROSECONDS);
    image.close();
  }
  const duration = starts.pop();
  const hasAlpha = mayHaveAlpha(data, format);
  const sourceId = createSourceId();

  function openFrames(): FrameReader {
    const copier = new PlaneCopier();
    let frame: Frame | undefined;
    return {
      async frameAt(time) {
        const index = Math.max(0, sortedLastIndex(starts, time + SAME_TIME) - 1);
        const id = `${sourceId}:${index}`;
        if (frame?.id === id) return frame;
        const image = await decodeFrame(decoder, index);
        frame = { id, hasAlpha, pixels: await copier.take(image, videoColorOf(image.colorSpace, size)) };
        return frame;
      },
      close: () => copier.close(),
    };
  }

  return createMediaSource({
    info: { format: [`Animated ${format}`], duration, picture: { ...size, hasAlpha, fps: rateOfDelays(delays) } },
    openFrames,
    close: () => decoder.close(),
  });
}
