// Chromium's decoders count samples from the first packet, and so close any gap. Here each block keeps its packet's time.
import { noop } from 'es-toolkit';
import { AudioSample, EncodedPacketSink, type InputAudioTrack } from 'mediabunny';

const MOST_QUEUED = 32;
const OPUS_PRE_SKIP_AT = 10;

/** Told of no samples to skip, Opus gives a whole block for every packet. Their times hide the encoder's delay. */
function withoutPreSkip(config: AudioDecoderConfig): AudioDecoderConfig {
  if (config.codec !== 'opus' || !config.description) return config;
  const description = Uint8Array.from(config.description as Uint8Array);
  return { ...config, description: description.fill(0, OPUS_PRE_SKIP_AT, OPUS_PRE_SKIP_AT + 2) };
}

/** The timestamp of the first packet that gives sound. */
export async function firstBlockTime(track: InputAudioTrack): Promise<number> {
  const sink = new EncodedPacketSink(track);
  const first = await sink.getFirstPacket({ metadataOnly: true });
  const isSilent = first && (await track.getCodec()) === 'vorbis';
  return (isSilent ? await sink.getNextPacket(first, { metadataOnly: true }) : first)?.timestamp ?? 0;
}

/** A compressed track's samples, from a little before a timestamp. The caller closes them. */
export async function* decodeSound(track: InputAudioTrack, timestamp: number): AsyncGenerator<AudioSample, void> {
  const sink = new EncodedPacketSink(track);
  const preRoll = (await track.getPreRollDuration()) ?? 0;
  const first = (await sink.getKeyPacket(timestamp - preRoll)) ?? (await sink.getFirstKeyPacket());
  if (!first) return;
  const config = withoutPreSkip((await track.getDecoderConfig())!);
  const times: number[] = [];
  const ready: AudioSample[] = [];
  let failure: Error | undefined;
  let wake = noop;
  const decoder = new AudioDecoder({
    output(data) {
      const sample = new AudioSample(data);
      sample.setTimestamp(times.shift() ?? sample.timestamp + first.timestamp);
      ready.push(sample);
    },
    error(error) {
      failure = error;
      wake();
    },
  });
  decoder.ondequeue = () => wake();
  try {
    decoder.configure(config);
    for await (const packet of sink.packets(first)) {
      if (failure) break;
      // Vorbis gives nothing for its first packet.
      if (config.codec !== 'vorbis' || packet.sequenceNumber !== first.sequenceNumber) times.push(packet.timestamp);
      decoder.decode(packet.clone({ timestamp: packet.timestamp - first.timestamp }).toEncodedAudioChunk());
      while (!failure && decoder.decodeQueueSize > MOST_QUEUED) await new Promise<void>((resolve) => (wake = resolve));
      while (ready.length > 0) yield ready.shift()!;
    }
    // What was decoded before a failure is whole.
    await decoder.flush().catch((error: Error) => (failure ??= error));
    while (ready.length > 0) yield ready.shift()!;
    if (failure) throw failure;
  } finally {
    for (const sample of ready) sample.close();
    if (decoder.state !== 'closed') decoder.close();
  }
}
