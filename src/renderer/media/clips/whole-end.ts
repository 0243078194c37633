import { EncodedPacketSink, type InputTrack } from 'mediabunny';
import { rethrowInterruption } from '@/shared/errors';

/** Longer than any clip. */
const PAST_THE_END = 1e7;
const PRECISION = 0.001;

/** The timestamp at which a track's data runs out. The index of a file that was cut short lists more. */
export async function wholeEndOf(track: InputTrack): Promise<number> {
  const packets = new EncodedPacketSink(track);
  let [whole, lost, end] = [await track.getFirstTimestamp(), PAST_THE_END, 0];
  while (lost - whole > PRECISION) {
    const middle = (whole + lost) / 2;
    const packet = await packets.getPacket(middle).catch(rethrowInterruption);
    if (packet) [whole, end] = [middle, packet.timestamp + packet.duration];
    else lost = middle;
  }
  return end;
}
