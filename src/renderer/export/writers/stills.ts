import { overBlack } from '@/shaders/outputs/finishing';
import { EXPORT_FORMATS } from '@/shared/export';
import { rectOf } from '@/shared/geometry';
import { exactMoment } from '@/shared/time';
import { writeWhole } from '../output';
import type { Writer } from '../run';
import { encodeStill } from './still-codecs';

/** A file for each of the settings' times, or for each frame. */
export const writeStills: Writer = (run) => {
  const { engine, settings, size } = run;
  const isSequence = settings.frames === 'sequence';
  const rect = rectOf(size);
  return run.eachFrame(isSequence ? run.moments : (settings.times ?? [0]).map(exactMoment), {
    async read(picture) {
      const shown = EXPORT_FORMATS[settings.format].keepsAlpha ? picture : overBlack(picture, rect);
      return encodeStill(await engine.gpu.readPixels(shown, rect), size, settings);
    },
    write: async (bytes, index) => writeWhole(await run.open(isSequence ? { frame: index } : { time: index }), bytes),
  });
};
