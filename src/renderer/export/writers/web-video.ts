// MP4 and WebM, through WebCodecs.
import { clamp } from 'es-toolkit';
import { Mp4OutputFormat, Quality, VideoSample, VideoSampleSource, WebMOutputFormat } from 'mediabunny';
import type { AudioCodec, OutputFormat, VideoEncodingConfig } from 'mediabunny';
import { rateValue } from '@/shared/time';
import type { ExportRun, Writer } from '../run';
import { addSoundToVideo, hasSound, openContainer } from './container';
import { framesOverBlack, framesWithAlpha } from './video-frames';

const SOUND_BITS_PER_SECOND = 192_000;
const KEY_FRAME_SECONDS = 2;
const DEFAULT_QUALITY = 75;

/** At the default quality, for 1080p at 30 frames a second. */
const REFERENCE = { bitsPerSecond: 14e6, pixelsPerSecond: 1920 * 1080 * 30 };
/** Larger and faster pictures need fewer bits for each pixel. */
const PIXEL_RATE_EXPONENT = 0.75;
const QUALITY_STEPS_TO_DOUBLE = 15;
/** Headers and key frames would use up the share of a tiny picture. */
const LEAST_PIXEL_SHARE = 1 / 32;

function bitrateFor({ size, fps, settings: { quality = DEFAULT_QUALITY } }: ExportRun): number {
  const pixelShare = Math.max(
    LEAST_PIXEL_SHARE,
    (size.width * size.height * rateValue(fps)) / REFERENCE.pixelsPerSecond,
  );
  const qualityFactor = 2 ** ((quality - DEFAULT_QUALITY) / QUALITY_STEPS_TO_DOUBLE);
  return Math.ceil(REFERENCE.bitsPerSecond * pixelShare ** PIXEL_RATE_EXPONENT * qualityFactor);
}

/** VP9's quantiser runs from 0, which is lossless, to this. */
const COARSEST_VP9 = 63;

const vp9QuantizerFor = ({ settings: { quality = DEFAULT_QUALITY } }: ExportRun) =>
  clamp(Math.round(COARSEST_VP9 * (1 - quality / 100)), 1, COARSEST_VP9);

async function encode(run: ExportRun, format: OutputFormat, config: VideoEncodingConfig, soundCodec: AudioCodec) {
  const { engine, size, frameDuration } = run;
  const container = await openContainer(run, format);
  const video = new VideoSampleSource({ ...config, keyFrameInterval: KEY_FRAME_SECONDS });
  container.addVideoTrack(video, { frameRate: rateValue(run.fps) });
  const quality = new Quality({ bitrate: SOUND_BITS_PER_SECOND });
  const fillSound = await addSoundToVideo(run, container, { codec: soundCodec, quality });
  await container.start();

  await run.eachFrame(run.moments, {
    read: (config.alpha === 'keep' ? framesWithAlpha : framesOverBlack)(engine.gpu, size),
    async write(frame, index) {
      const sample = new VideoSample(frame, { timestamp: index * frameDuration, duration: frameDuration });
      await video.add(sample).finally(() => sample.close());
      await fillSound(index + 1);
    },
  });
  await container.finalize();
}

export const writeMp4: Writer = async (run) => {
  if (await hasSound(run)) (await import('@mediabunny/aac-encoder')).registerAacEncoder();
  const quality = new Quality({ bitrate: bitrateFor(run) });
  await encode(run, new Mp4OutputFormat({ fastStart: false }), { codec: 'avc', quality }, 'aac');
};

export const writeWebm: Writer = async (run) => {
  const quality = new Quality({ quantizer: vp9QuantizerFor(run), bitrate: bitrateFor(run) });
  const alpha = (await run.mayBeTransparent()) ? 'keep' : 'discard';
  await encode(run, new WebMOutputFormat(), { codec: 'vp9', quality, alpha }, 'opus');
};
