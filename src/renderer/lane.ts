// A hidden page that encodes spans of a video for a job's page.
import { noop } from 'es-toolkit';
import { messageOf } from '@/shared/errors';
import { ask } from './bridge';
import { createExportEngine } from './export/engine';
import type { LaneMessage, Order } from './export/video/lane-messages';
import { ExportRun } from './export/run';
import { encodeFrames } from './export/video/encode-frames';

const starting = createExportEngine();

void ask('lane:name').then((name) => {
  const channel = new BroadcastChannel(name);
  const send = (message: LaneMessage) => channel.postMessage(message);
  channel.onmessage = async ({ data: { project, settings, encoding, span } }: MessageEvent<Order>) => {
    try {
      const engine = await starting;
      await encodeFrames(new ExportRun(engine, project, settings, 0, noop), encoding, span, ({ packet, meta }) => {
        const { data, type, timestamp, duration, sideData } = packet;
        send({ data, type, timestamp, duration, sideData, meta });
      });
      engine.gpu.checkDrawn();
      send('done');
    } catch (error) {
      send({ error: messageOf(error) });
    }
  };
  return ask('lane:ready');
});
