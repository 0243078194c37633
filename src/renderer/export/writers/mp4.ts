import { Mp4OutputFormat, Quality, VideoSample, VideoSampleSource } from 'mediabunny';
import { evenSize, padToEven } from '@/shaders/outputs/finishing';
import { rateValue } from '@/shared/time';
import type { Nv12 } from '../../engine/gpu/readback';
import type { ExportRun, Writer } from '../run';
import { addSoundTrack, hasSound, openContainer } from './container';

const BT709_LIMITED = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;
const SOUND_BITS_PER_SECOND = 192_000;
const KEY_FRAME_SECONDS = 2;
const DEFAULT_QUALITY = 75;
const MICROSECONDS = 1e6;

/** At the default quality, for 1080p at 30 frames a second. */
const REFERENCE = { bitsPerSecond: 14e6, pixelsPerSecond: 1920 * 1080 * 30 };
/** Larger and faster pictures need fewer bits for each pixel. */
const PIXEL_RATE_EXPONENT = 0.75;
const QUALITY_STEPS_TO_DOUBLE = 15;

function bitrateFor({ size, fps, settings: { quality = DEFAULT_QUALITY } }: ExportRun): number {
  const pixelShare = (size.width * size.height * rateValue(fps)) / REFERENCE.pixelsPerSecond;
  const qualityFactor = 2 ** ((quality - DEFAULT_QUALITY) / QUALITY_STEPS_TO_DOUBLE);
  return Math.ceil(REFERENCE.bitsPerSecond * pixelShare ** PIXEL_RATE_EXPONENT * qualityFactor);
}

function sampleOf({ data, width, height, stride }: Nv12, seconds: number, duration: number): VideoSample {
  const frame = new VideoFrame(data, {
    format: 'NV12',
    codedWidth: width,
    codedHeight: height,
    layout: [
      { offset: 0, stride },
      { offset: stride * height, stride },
    ],
    colorSpace: BT709_LIMITED,
    timestamp: Math.round(seconds * MICROSECONDS),
    duration: Math.round(duration * MICROSECONDS),
  });
  return new VideoSample(frame, { timestamp: seconds, duration });
}

export const writeMp4: Writer = async (run) => {
  const { engine, size, frameDuration } = run;
  const container = await openContainer(run, new Mp4OutputFormat({ fastStart: false }));
  const video = new VideoSampleSource({
    codec: 'avc',
    quality: new Quality({ bitrate: bitrateFor(run) }),
    keyFrameInterval: KEY_FRAME_SECONDS,
  });
  container.addVideoTrack(video, { frameRate: rateValue(run.fps) });
  let fillSound: ((seconds: number) => Promise<void>) | undefined;
  if (await hasSound(run)) {
    (await import('@mediabunny/aac-encoder')).registerAacEncoder();
    fillSound = addSoundTrack(run, container, {
      codec: 'aac',
      quality: new Quality({ bitrate: SOUND_BITS_PER_SECOND }),
    });
  }
  await container.start();

  const spares: Nv12['data'][] = [];
  await run.eachFrame(run.moments, {
    read: (picture) => engine.gpu.readNv12(padToEven(picture, size), evenSize(size), spares.pop()),
    async write(planes, index) {
      const sample = sampleOf(planes, index * frameDuration, frameDuration);
      spares.push(planes.data);
      await video.add(sample).finally(() => sample.close());
      await fillSound?.((index + 1) * frameDuration);
    },
  });
  await container.finalize();
};
