// Whether a track is interlaced, which neither WebCodecs nor Mediabunny tells.
import { EncodedPacketSink, type InputVideoTrack } from 'mediabunny';
import { rethrowInterruption } from '@/shared/errors';
import type { Field } from '@/shared/raw-frames';
import { openFfmpegTracks } from './ffmpeg';
import { mayHoldFields } from './h264-header';

/** Two bits of a ProRes frame's header. */
const PRORES_SCAN = { offset: 20, shift: 2, fields: [undefined, 'top', 'bottom', undefined] } as const;

/** Undefined for progressive video. */
export async function firstFieldOf(track: InputVideoTrack, path: string): Promise<Field | undefined> {
  const codec = await track.getCodec();
  const firstPacket = async () => (await new EncodedPacketSink(track).getFirstPacket())?.data ?? new Uint8Array();
  if (codec === 'prores') {
    return PRORES_SCAN.fields[(((await firstPacket())[PRORES_SCAN.offset] ?? 0) >> PRORES_SCAN.shift) & 3];
  }
  if (codec !== 'avc') return undefined;
  const { description } = (await track.getDecoderConfig())!;
  if (!mayHoldFields(description ? { record: description as Uint8Array } : { stream: await firstPacket() }))
    return undefined;
  // The order lies deeper in the stream. Without FFmpeg it is taken to be that of all high-definition video.
  return openFfmpegTracks(path).then(
    ({ picture }) => picture?.info.firstField,
    (error) => rethrowInterruption(error) ?? 'top',
  );
}
