// One encoder cannot use many cores. So spans of a video are drawn and encoded side by side, in pages of their own.
import { chunk, noop, range } from 'es-toolkit';
import { canEncodeVideo, EncodedPacket } from 'mediabunny';
import { ask } from '../../bridge';
import type { ExportRun } from '../run';
import { encodeFrames, type Coded, type Span, type VideoEncoding } from './encode-frames';
import type { LaneMessage, Order } from './lane-messages';

/** In pixels over all its frames: what is worth starting a lane for, and what may wait in memory for its turn. */
const SPAN = { least: 1e8, most: 1e9 };

function encodeInLane(name: string, order: Order): Promise<Coded[]> {
  const channel = new BroadcastChannel(name);
  const received: Coded[] = [];
  return new Promise<Coded[]>((resolve, reject) => {
    channel.onmessage = ({ data: message }: MessageEvent<LaneMessage>) => {
      if (message === 'done') return resolve(received);
      if ('error' in message) return reject(new Error(message.error));
      const { data, type, timestamp, duration, sideData, meta } = message;
      received.push({ packet: new EncodedPacket(data, type, timestamp, duration).clone({ sideData }), meta });
    };
    ask('job:await-lane', name).then(() => channel.postMessage(order), reject);
  }).finally(() => channel.close());
}

/** A hardware encoder is quick enough alone, and may allow only a few sessions. */
async function isEncodedInSoftware({ codec, codedSize }: VideoEncoding): Promise<boolean> {
  return !(await canEncodeVideo(codec, { ...codedSize, hardwareAcceleration: 'prefer-hardware' }));
}

/** Encodes all of a run's frames, and gives the packets to `take` in order. */
export async function encodeInLanes(
  run: ExportRun,
  encoding: VideoEncoding,
  take: (coded: Coded) => Promise<void>,
): Promise<void> {
  const { project, settings, size } = run;
  const frames = run.moments.length;
  const pixels = frames * size.width * size.height;
  const wanted = Math.min(frames, Math.floor(pixels / SPAN.least)) - 1;
  const lanes = wanted > 0 && (await isEncodedInSoftware(encoding)) ? await ask('job:open-lanes', wanted) : [];
  if (lanes.length === 0) return encodeFrames(run, encoding, [0, frames], take);

  const atOnce = lanes.length + 1;
  const length = Math.ceil(frames / atOnce / Math.ceil(pixels / SPAN.most / atOnce));
  const spans = range(0, frames, length).map((first): Span => [first, Math.min(frames, first + length)]);
  const rounds = chunk(spans, atOnce);
  for (const [round, [own, ...others]] of rounds.entries()) {
    const results = others.map((span, index) => encodeInLane(lanes[index]!, { project, settings, encoding, span }));
    // A failure is thrown below, when its turn comes.
    for (const result of results) result.catch(noop);
    await encodeFrames(run.asPart(round, rounds.length), encoding, own!, take);
    for (const result of results) for (const coded of await result) await take(coded);
  }
}
