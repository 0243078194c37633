// The script of a worker that reads pictures.
import { mapValues } from 'es-toolkit';
import workerpool from 'workerpool';
import type { Bytes } from '@/shared/bytes';
import type { DecodedPicture } from '../picture';
import { secondsForFile, secondsForPicture } from './allowance';
import { TASKS } from './tasks';

type Task = (bytes: Bytes, ...rest: never[]) => Promise<unknown>;

const served =
  (task: Task): Task =>
  async (bytes, ...rest) => {
    // Even reading the header is under a limit.
    workerpool.workerEmit(secondsForFile(bytes));
    workerpool.workerEmit(secondsForPicture(bytes));
    const result = await task(bytes, ...rest);
    const pixels = (result as Partial<DecodedPicture> | undefined)?.pixels;
    return pixels?.kind === 'rgba' ? new workerpool.Transfer(result as object, [pixels.data.buffer]) : result;
  };

workerpool.worker(mapValues(TASKS, served));
