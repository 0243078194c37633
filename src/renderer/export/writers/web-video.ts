// MP4 and WebM, through WebCodecs.
import { clamp, identity, isEqual } from 'es-toolkit';
import { canEncodeVideo, EncodedVideoPacketSource, Mp4OutputFormat, Quality, WebMOutputFormat } from 'mediabunny';
import type { AudioCodec, OutputFormat } from 'mediabunny';
import { roundedUp } from '@/shaders/outputs/finishing';
import type { Size } from '@/shared/geometry';
import { rateValue } from '@/shared/time';
import type { ExportRun, Writer } from '../run';
import { cropAvcRecord, MACROBLOCK } from '../video/avc-crop';
import { bitrateFor, DEFAULT_QUALITY } from '../video/bitrate';
import type { VideoEncoding } from '../video/encode-frames';
import { encodeInLanes } from '../video/lanes';
import { addSoundToVideo, hasSound, openContainer } from './container';

const SOUND_BITS_PER_SECOND = 192_000;

/** WebCodecs takes the bitstream's own index, from 0, which is lossless, and not libvpx's 0 to 63. */
const COARSEST_VP9 = 255;

const vp9QuantizerFor = ({ settings: { quality = DEFAULT_QUALITY } }: ExportRun) =>
  clamp(Math.round(COARSEST_VP9 * (1 - quality / 100)), 1, COARSEST_VP9);

interface VideoFile {
  readonly format: OutputFormat;
  readonly soundCodec: AudioCodec;
  /** Changes what the file says of its video. */
  readonly describe?: (config: VideoDecoderConfig) => VideoDecoderConfig;
}

async function write(
  run: ExportRun,
  encoding: VideoEncoding,
  { format, soundCodec, describe = identity }: VideoFile,
): Promise<void> {
  if (!(await canEncodeVideo(encoding.codec, encoding.codedSize))) {
    const [name, { width, height }] = [format.fileExtension.slice(1).toUpperCase(), run.size];
    throw new Error(
      `${name} cannot be encoded at ${width} × ${height} on this computer. Export it smaller, or as MOV.`,
    );
  }
  const container = await openContainer(run, format);
  const video = new EncodedVideoPacketSource(encoding.codec);
  container.addVideoTrack(video, { frameRate: rateValue(run.fps), maximumPacketCount: run.moments.length });
  const quality = new Quality({ bitrate: SOUND_BITS_PER_SECOND });
  const fillSound = await addSoundToVideo(run, container, { codec: soundCodec, quality });
  await container.start();

  let frames = 0;
  await encodeInLanes(run, encoding, async ({ packet, meta }) => {
    await video.add(packet, meta?.decoderConfig && { decoderConfig: describe(meta.decoderConfig) });
    await fillSound(++frames);
  });
  await container.finalize();
}

/** OpenH264 fills the rest of a partial block with black, which rings along the edge. Whole blocks are safe. */
const AVC_TRANSFORM_BLOCK = 8;

const croppedTo =
  ({ width, height }: Size) =>
  (config: VideoDecoderConfig) => ({
    ...config,
    description: cropAvcRecord(new Uint8Array(config.description as ArrayBuffer), { width, height }),
    ...{ codedWidth: width, codedHeight: height, displayAspectWidth: width, displayAspectHeight: height },
  });

export const writeMp4: Writer = async (run) => {
  if (await hasSound(run)) (await import('@mediabunny/aac-encoder')).registerAacEncoder();
  const quality = { bitrate: await bitrateFor(run) };
  const visible = roundedUp(run.size, 2);
  const isInWholeBlocks = isEqual(visible, roundedUp(visible, AVC_TRANSFORM_BLOCK));
  const codedSize = isInWholeBlocks ? visible : roundedUp(visible, MACROBLOCK);
  // With its index first, a file starts to play before it has been downloaded.
  const format = new Mp4OutputFormat({ fastStart: 'reserve' });
  const describe = isInWholeBlocks ? undefined : croppedTo(visible);
  await write(run, { codec: 'avc', quality, alpha: 'discard', codedSize }, { format, soundCodec: 'aac', describe });
};

export const writeWebm: Writer = async (run) => {
  const quality = { quantizer: vp9QuantizerFor(run), bitrate: await bitrateFor(run) };
  const alpha = (await run.mayBeTransparent()) ? 'keep' : 'discard';
  const encoding = { codec: 'vp9', quality, alpha, codedSize: roundedUp(run.size, 2) } as const;
  await write(run, encoding, { format: new WebMOutputFormat(), soundCodec: 'opus' });
};
