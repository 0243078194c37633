// ProRes 4444 with alpha. FFmpeg encodes the frames, in main.
import { EncodedPacket, EncodedVideoPacketSource, MovOutputFormat } from 'mediabunny';
import { naming } from '@/shared/errors';
import { rectOf } from '@/shared/geometry';
import { rateValue } from '@/shared/time';
import { ask } from '../../bridge';
import type { Writer } from '../run';
import { BT709_LIMITED } from '../video/video-frames';
import { addSoundToVideo, openContainer } from './container';
import { readDeepPixels } from './deep-pixels';

export const writeMov: Writer = async (run) => {
  const { engine, size, frameDuration } = run;
  await naming('ProRes', () => ask('prores:start', size));
  const container = await openContainer(run, new MovOutputFormat({ fastStart: false }));
  const video = new EncodedVideoPacketSource('prores');
  container.addVideoTrack(video, { frameRate: rateValue(run.fps) });
  const fillSound = await addSoundToVideo(run, container, { codec: 'pcm-s24' });
  await container.start();

  const decoderConfig = { codec: 'ap4h', codedWidth: size.width, codedHeight: size.height, colorSpace: BT709_LIMITED };
  let written = 0;
  async function addPackets(packets: Uint8Array[]): Promise<void> {
    for (const bytes of packets) {
      await video.add(new EncodedPacket(bytes, 'key', written * frameDuration, frameDuration), { decoderConfig });
      await fillSound(++written);
    }
  }

  await run.eachFrame(run.moments, {
    read: (picture) => readDeepPixels(engine.gpu, picture, rectOf(size)),
    write: async ({ buffer }) => addPackets(await ask('prores:add', new Uint8Array(buffer))),
  });
  await addPackets(await ask('prores:finish'));
  await container.finalize();
};
