import { EncodedPacketSink, VideoSampleSink, type InputVideoTrack, type VideoSample } from 'mediabunny';
import { naming } from '@/shared/errors';
import { nearestRate, rateValue } from '@/shared/time';
import { codecName } from './codec-names';
import { videoColorOf } from './color';
import { openFfmpegTracks } from './ffmpeg';
import { firstFieldOf } from './interlacing';
import { fromGbrPlanes } from './planes';
import { mapStream } from './streams';
import { DEFAULT_RATE, videoSize, type DecodedFrame, type PictureTrack } from './tracks';

/** Room for a timestamp that was rounded to microseconds on its way through the decoder. */
const TIMESTAMP_SLACK = 0.001;
/** A stated length may be that of a longer sound track. */
const STATED_SLACK = 0.25;

async function lastFrameTime(packets: EncodedPacketSink): Promise<number> {
  return (await packets.getPacket(Infinity, { metadataOnly: true }))?.timestamp ?? 0;
}

const openFfmpegPicture = (path: string) =>
  naming('the hardware decoder failed', async () => (await openFfmpegTracks(path)).picture);

/** A video track through WebCodecs. `origin` is the timestamp of its first displayed frame. */
export async function openNativePicture(
  track: InputVideoTrack,
  path: string,
  origin: number,
  keepsStatedLength: boolean,
): Promise<PictureTrack> {
  const coded = { width: await track.getCodedWidth(), height: await track.getCodedHeight() };
  const { num, den } = await track.getPixelAspectRatio();
  const orientation = { rotation: await track.getRotation(), mirrored: await track.getFlip() };
  const size = videoSize(coded, num / den, orientation);
  const hasAlpha = await track.canBeTransparent();
  const tags = await track.getColorSpace();
  const color = videoColorOf(tags, coded);
  const fps = nearestRate((await track.computeFrameRateMetrics()).bestGuessFrameRate || DEFAULT_RATE);
  const packets = new EncodedPacketSink(track);
  // A file that lost its end keeps its stated length, so that reaching the loss is an error and not an early end.
  const statedEnd = keepsStatedLength ? await track.getDurationFromMetadata() : null;
  const lastTime = Math.max(await lastFrameTime(packets), (statedEnd ?? 0) - STATED_SLACK) - origin;
  const end = (await track.computeDuration()) - origin;
  const codec = (await track.getCodec())!;
  // ProRes has a decoder in WebAssembly.
  const isProres = codec === 'prores';
  const softwareConfig = { ...(await track.getDecoderConfig())!, hardwareAcceleration: 'prefer-software' } as const;
  const hasSoftwareDecoder = isProres || (await VideoDecoder.isConfigSupported(softwareConfig)).supported;

  const toFrame = (sample: VideoSample): DecodedFrame => ({
    time: sample.timestamp - origin,
    async pixels(copier) {
      const pixels = await copier.take(sample.toVideoFrame(), color);
      return tags.matrix === 'rgb' ? fromGbrPlanes(pixels) : pixels;
    },
    close: () => sample.close(),
  });

  /** Hardware hides the planes of a deep frame, and gives only 8 bits of it. Software is then the better decoder. */
  const toReadableFrame = (sample: VideoSample): DecodedFrame =>
    sample.format === null && hasSoftwareDecoder
      ? { ...toFrame(sample), pixels: () => Promise.reject(new Error('The frame cannot be read.')) }
      : toFrame(sample);

  function framesThrough(hardwareAcceleration: HardwareAcceleration, convert: typeof toFrame) {
    const samples = new VideoSampleSink(track, { hardwareAcceleration });
    return (time: number) => mapStream(samples.samples(origin + time), convert);
  }

  const inSoftware: PictureTrack = {
    facts: [codecName(codec)],
    info: { ...size, hasAlpha, fps, color, firstField: await firstFieldOf(track, path) },
    orientation,
    // Recorders often give the last frame no length.
    duration: end > lastTime + TIMESTAMP_SLACK ? end : lastTime + 1 / rateValue(fps),
    promisedUntil: lastTime - TIMESTAMP_SLACK,
    framesFrom: framesThrough('prefer-software', toFrame),
    async isQuickerToSeek(from, to) {
      const key = await packets.getKeyPacket(origin + to, { metadataOnly: true });
      return key !== null && key.timestamp - origin > from;
    },
  };
  if (hasAlpha && hasSoftwareDecoder) return inSoftware;
  return {
    ...inSoftware,
    framesFrom: framesThrough('no-preference', toReadableFrame),
    // Chromium has no software decoder for HEVC.
    inSoftware: async () => (hasSoftwareDecoder ? inSoftware : openFfmpegPicture(path)),
  };
}
