import { range } from 'es-toolkit';
import { AudioSampleSink, PCM_AUDIO_CODECS, type AudioSample, type InputAudioTrack } from 'mediabunny';
import { codecName } from './codec-names';
import { decodeSound, firstBlockTime } from './sound-decoder';
import { mapStream } from './streams';
import type { SoundBlock, SoundTrack } from './tracks';

/** Codecs whose blocks differ in length, and the samples that divide every length. */
const SHORTEST_STEPS: Record<string, number> = { opus: 120, vorbis: 64 };

function channelsOf(sample: AudioSample): SoundBlock['channels'] {
  return range(sample.numberOfChannels).map((planeIndex) => {
    const channel = new Float32Array(sample.numberOfFrames);
    sample.copyTo(channel, { planeIndex, format: 'f32-planar' });
    return channel;
  });
}

/** A sound track through WebCodecs. `origin` is the timestamp at which the clip starts, and `end` that of its end. */
export async function openNativeSound(track: InputAudioTrack, origin: number, end: number): Promise<SoundTrack> {
  const codec = (await track.getCodec())!;
  const [first, tick] = [await firstBlockTime(track), 1 / (await track.getTimeResolution())];
  const disposition = await track.getDisposition();
  const isPcm = (PCM_AUDIO_CODECS as readonly string[]).includes(codec);

  /** Undoes the container's rounding, so that a block lies on the same sample wherever decoding began. */
  function exactTime({ timestamp, numberOfFrames, sampleRate }: AudioSample): number {
    const step = (SHORTEST_STEPS[codec] ?? numberOfFrames) / sampleRate;
    const onGrid = first + Math.round((timestamp - first) / step) * step;
    return Math.abs(onGrid - timestamp) <= tick ? onGrid : timestamp;
  }

  function toBlock(decoded: AudioSample): SoundBlock {
    using sample = decoded;
    return { time: exactTime(sample) - origin, sampleRate: sample.sampleRate, channels: channelsOf(sample) };
  }

  return {
    codec: codecName(codec),
    sampleRate: await track.getSampleRate(),
    channels: await track.getNumberOfChannels(),
    role: {
      name: (await track.getName()) ?? undefined,
      language: await track.getLanguageCode(),
      isDefault: disposition.default,
      isExtra: disposition.commentary || disposition.hearingImpaired || disposition.visuallyImpaired,
    },
    duration: end - origin,
    blocksFrom: (time) =>
      mapStream(isPcm ? new AudioSampleSink(track).samples(origin + time) : decodeSound(track, origin + time), toBlock),
  };
}
