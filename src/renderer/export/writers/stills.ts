import { exactMoment } from '@/shared/time';
import type { Writer } from '../run';
import { encodeStill, readStill } from './still-codecs';

/** A file for each of the settings' times, or for each frame. */
export const writeStills: Writer = (run) => {
  const { settings, size } = run;
  const isSequence = settings.frames === 'sequence';
  return run.eachFrame(isSequence ? run.moments : (settings.times ?? [0]).map(exactMoment), {
    read: async (picture, moment) => encodeStill(run, await readStill(run, picture), size, moment),
    write: (bytes, index) => run.save(bytes, isSequence ? { frame: run.firstFrame + index } : { time: index }),
  });
};
