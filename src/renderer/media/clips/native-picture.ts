import { EncodedPacketSink, VideoSampleSink, type InputVideoTrack, type VideoSample } from 'mediabunny';
import { nearestRate, rateValue } from '@/shared/time';
import { codecName } from './codec-names';
import { videoColorOf } from './color';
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

/** A video track through WebCodecs. `origin` is the timestamp of its first displayed frame. */
export async function openNativePicture(
  track: InputVideoTrack,
  origin: number,
  isCutShort: boolean,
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
  const statedEnd = isCutShort ? await track.getDurationFromMetadata() : null;
  const lastTime = Math.max(await lastFrameTime(packets), (statedEnd ?? 0) - STATED_SLACK) - origin;
  const end = (await track.computeDuration()) - origin;
  const samples = new VideoSampleSink(track, { hardwareAcceleration: hasAlpha ? 'prefer-software' : 'no-preference' });

  const toFrame = (sample: VideoSample): DecodedFrame => ({
    time: sample.timestamp - origin,
    async pixels(copier) {
      const pixels = await copier.take(sample.toVideoFrame(), color);
      return tags.matrix === 'rgb' ? fromGbrPlanes(pixels) : pixels;
    },
    close: () => sample.close(),
  });

  return {
    facts: [codecName((await track.getCodec())!)],
    info: { ...size, hasAlpha, fps, color },
    orientation,
    // Recorders often give the last frame no length.
    duration: end > lastTime + TIMESTAMP_SLACK ? end : lastTime + 1 / rateValue(fps),
    promisedUntil: lastTime - TIMESTAMP_SLACK,
    framesFrom: (time) => mapStream(samples.samples(origin + time), toFrame),
    async isQuickerToSeek(from, to) {
      const key = await packets.getKeyPacket(origin + to, { metadataOnly: true });
      return key !== null && key.timestamp - origin > from;
    },
  };
}
