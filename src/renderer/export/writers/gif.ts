import { rectOf } from '@/shared/geometry';
import { rateValue } from '@/shared/time';
import { GifEncoder } from '../gif/encoder';
import type { Writer } from '../run';

export const writeGif: Writer = async (run) => {
  const { engine, size } = run;
  const [file, encoder] = [await run.open(), new GifEncoder(size, rateValue(run.fps))];
  await run.eachFrame(run.moments, {
    read: (picture) => engine.gpu.readPixels(picture, rectOf(size)),
    write: (pixels) => file.append(encoder.add(pixels)),
  });
  await file.finishWith(encoder.finish());
};
