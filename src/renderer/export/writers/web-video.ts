// MP4 and WebM, through WebCodecs.
import { clamp, isEqual } from 'es-toolkit';
import { canEncodeVideo, Mp4OutputFormat, Quality, VideoSample, VideoSampleSource, WebMOutputFormat } from 'mediabunny';
import type { AudioCodec, OutputFormat, VideoEncodingConfig } from 'mediabunny';
import { padded, roundedUp } from '@/shaders/outputs/finishing';
import type { Size } from '@/shared/geometry';
import { rateValue } from '@/shared/time';
import type { ExportRun, Writer } from '../run';
import { cropAvcRecord, MACROBLOCK } from './avc-crop';
import { bitrateFor, DEFAULT_QUALITY } from './bitrate';
import { addSoundToVideo, hasSound, openContainer } from './container';
import { framesOverBlack, framesWithAlpha } from './video-frames';

const SOUND_BITS_PER_SECOND = 192_000;
const KEY_FRAME_SECONDS = 2;

/** VP9's quantiser runs from 0, which is lossless, to this. */
const COARSEST_VP9 = 63;

const vp9QuantizerFor = ({ settings: { quality = DEFAULT_QUALITY } }: ExportRun) =>
  clamp(Math.round(COARSEST_VP9 * (1 - quality / 100)), 1, COARSEST_VP9);

interface Encoding {
  readonly format: OutputFormat;
  readonly config: VideoEncodingConfig;
  /** What the encoder is given. */
  readonly codedSize: Size;
  readonly soundCodec: AudioCodec;
}

async function encode(run: ExportRun, { format, config, codedSize, soundCodec }: Encoding): Promise<void> {
  const { engine, size, frameDuration, moments } = run;
  if (!(await canEncodeVideo(config.codec, codedSize))) {
    throw new Error(
      `${format.fileExtension.slice(1).toUpperCase()} cannot be encoded at ${size.width} × ${size.height} on this computer. Export it smaller, or as MOV.`,
    );
  }
  const container = await openContainer(run, format);
  const video = new VideoSampleSource({ ...config, keyFrameInterval: KEY_FRAME_SECONDS });
  container.addVideoTrack(video, { frameRate: rateValue(run.fps), maximumPacketCount: moments.length });
  const quality = new Quality({ bitrate: SOUND_BITS_PER_SECOND });
  const fillSound = await addSoundToVideo(run, container, { codec: soundCodec, quality });
  await container.start();

  const makeFrame = (config.alpha === 'keep' ? framesWithAlpha : framesOverBlack)(engine.gpu, codedSize);
  await run.eachFrame(moments, {
    read: (picture) => makeFrame(padded(picture, size, codedSize)),
    async write(frame, index) {
      const sample = new VideoSample(frame, { timestamp: index * frameDuration, duration: frameDuration });
      await video.add(sample).finally(() => sample.close());
      await fillSound(index + 1);
    },
  });
  await container.finalize();
}

/** OpenH264 fills the rest of a partial block with black, which rings along the edge. Whole blocks are safe. */
const AVC_TRANSFORM_BLOCK = 8;

const cropTo =
  (visible: Size): VideoEncodingConfig['onEncodedPacket'] =>
  (_packet, meta) => {
    if (!meta?.decoderConfig) return;
    const { width, height } = visible;
    Object.assign(meta.decoderConfig, {
      description: cropAvcRecord(new Uint8Array(meta.decoderConfig.description as ArrayBuffer), visible),
      ...{ codedWidth: width, codedHeight: height, displayAspectWidth: width, displayAspectHeight: height },
    });
  };

export const writeMp4: Writer = async (run) => {
  if (await hasSound(run)) (await import('@mediabunny/aac-encoder')).registerAacEncoder();
  const quality = new Quality({ bitrate: await bitrateFor(run) });
  const visible = roundedUp(run.size, 2);
  const isInWholeBlocks = isEqual(visible, roundedUp(visible, AVC_TRANSFORM_BLOCK));
  await encode(run, {
    // With its index first, a file starts to play before it has been downloaded.
    format: new Mp4OutputFormat({ fastStart: 'reserve' }),
    config: { codec: 'avc', quality, onEncodedPacket: isInWholeBlocks ? undefined : cropTo(visible) },
    codedSize: isInWholeBlocks ? visible : roundedUp(visible, MACROBLOCK),
    soundCodec: 'aac',
  });
};

export const writeWebm: Writer = async (run) => {
  const quality = new Quality({ quantizer: vp9QuantizerFor(run), bitrate: await bitrateFor(run) });
  const alpha = (await run.mayBeTransparent()) ? 'keep' : 'discard';
  await encode(run, {
    format: new WebMOutputFormat(),
    config: { codec: 'vp9', quality, alpha },
    codedSize: roundedUp(run.size, 2),
    soundCodec: 'opus',
  });
};
