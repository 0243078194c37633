import { WavOutputFormat } from 'mediabunny';
import { SAMPLE_RATE } from '../../media/types';
import type { Writer } from '../run';
import { addSoundTrack, openContainer } from './container';

const BYTES_PER_SECOND = SAMPLE_RATE * 2 * 3;
/** A longer file needs the RF64 header, which fewer programs read. */
const LARGEST_PLAIN_BYTES = 4e9;

export const writeWav: Writer = async (run) => {
  const [from, to] = run.range;
  const duration = to - from;
  const format = new WavOutputFormat({ large: duration * BYTES_PER_SECOND > LARGEST_PLAIN_BYTES });
  const container = await openContainer(run, format);
  const fill = addSoundTrack(run, container, { codec: 'pcm-s24' }, from);
  await container.start();
  for (let seconds = 1; seconds < duration + 1; seconds++) {
    await fill(Math.min(seconds, duration));
    run.reportProgress(Math.min(1, seconds / duration));
  }
  await container.finalize();
};
