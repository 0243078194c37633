import { range } from 'es-toolkit';
import { AudioSampleSink, type AudioSample, type InputAudioTrack } from 'mediabunny';
import { codecName } from './codec-names';
import { mapStream } from './streams';
import type { SoundBlock, SoundTrack } from './tracks';

function toBlock(sample: AudioSample, origin: number): SoundBlock {
  const channels = range(sample.numberOfChannels).map((planeIndex) => {
    const channel = new Float32Array(sample.numberOfFrames);
    sample.copyTo(channel, { planeIndex, format: 'f32-planar' });
    return channel;
  });
  sample.close();
  return { time: sample.timestamp - origin, sampleRate: sample.sampleRate, channels };
}

/** A sound track through WebCodecs. `origin` is the timestamp at which the clip starts. */
export async function openNativeSound(track: InputAudioTrack, origin: number): Promise<SoundTrack> {
  const samples = new AudioSampleSink(track);
  return {
    facts: [codecName((await track.getCodec())!)],
    info: { sampleRate: await track.getSampleRate(), channels: await track.getNumberOfChannels() },
    duration: (await track.computeDuration()) - origin,
    blocksFrom: (time) => mapStream(samples.samples(origin + time), (sample) => toBlock(sample, origin)),
  };
}
