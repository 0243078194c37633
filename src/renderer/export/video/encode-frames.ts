import { MkvOutputFormat, NullTarget, Output, Quality, VideoSample, VideoSampleSource } from 'mediabunny';
import type { EncodedPacket, QuantitativeQualityOptions } from 'mediabunny';
import { padded } from '@/shaders/outputs/finishing';
import type { Size } from '@/shared/geometry';
import { rateValue } from '@/shared/time';
import type { ExportRun } from '../run';
import { framesOverBlack, framesWithAlpha } from './video-frames';

const KEY_FRAME_SECONDS = 2;

/** Plain data, so that it can go to another page. */
export interface VideoEncoding {
  readonly codec: 'avc' | 'vp9';
  readonly quality: QuantitativeQualityOptions;
  readonly alpha: 'keep' | 'discard';
  /** What the encoder is given. */
  readonly codedSize: Size;
}

/** Frames of an export, counted from its first. */
export type Span = readonly [first: number, end: number];

export interface Coded {
  readonly packet: EncodedPacket;
  readonly meta: EncodedVideoChunkMetadata | undefined;
}

/** Draws and encodes some frames, from a key frame on. `take` gets the packets in order, and sets the pace. */
export async function encodeFrames(
  run: ExportRun,
  { codec, quality, alpha, codedSize }: VideoEncoding,
  [first, end]: Span,
  take: (coded: Coded) => Promise<void> | void,
): Promise<void> {
  const { frameDuration } = run;
  // OpenH264 starts coarsely, whatever the bit rate. A first frame that is thrown away lets it find its level.
  const trialFrames = codec === 'avc' ? 1 : 0;
  const keyFrameSpacing = Math.ceil(KEY_FRAME_SECONDS * rateValue(run.fps));
  const ready: Coded[] = [];
  /** The decoder's configuration comes with the first packet, even one that is thrown away. */
  let trialMeta: Coded['meta'];
  const video = new VideoSampleSource({
    codec,
    alpha,
    quality: new Quality(quality),
    onEncodedPacket(packet, meta) {
      const index = Math.round(packet.timestamp / frameDuration) - trialFrames;
      const retimed = packet.clone({ timestamp: (first + index) * frameDuration });
      if (index < 0) trialMeta = meta;
      else ready.push({ packet: retimed, meta: index === 0 ? { ...trialMeta, ...meta } : meta });
    },
  });
  // Mediabunny encodes only into a container.
  const nowhere = new Output({ format: new MkvOutputFormat({ appendOnly: true }), target: new NullTarget() });
  nowhere.addVideoTrack(video, { frameRate: rateValue(run.fps) });
  await nowhere.start();

  async function encode(frame: VideoFrame, index: number): Promise<void> {
    using sample = new VideoSample(frame, {
      timestamp: (trialFrames + index) * frameDuration,
      duration: frameDuration,
    });
    const keyFrame = index < 0 || index % keyFrameSpacing === 0;
    await video.add(sample, { keyFrame });
  }

  async function handOver(): Promise<void> {
    for (const coded of ready.splice(0)) await take(coded);
  }

  const makeFrame = (alpha === 'keep' ? framesWithAlpha : framesOverBlack)(run.engine.gpu, codedSize);
  await run.eachFrame(run.moments.slice(first, end), {
    read: (picture) => makeFrame(padded(picture, run.size, codedSize)),
    async write(frame, index) {
      if (index === 0 && trialFrames > 0) await encode(frame.clone(), -1);
      await encode(frame, index);
      await handOver();
    },
  });
  await nowhere.finalize();
  await handOver();
}
