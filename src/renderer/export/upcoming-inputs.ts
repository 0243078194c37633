import { noop } from 'es-toolkit';
import type { ExportTask } from '@/shared/export';
import type { MediaRef } from '@/shared/project';
import type { MediaLibrary } from '../media/library';

const FETCHED_TOGETHER = 32;
/** Few, since any of them may turn out to be huge. */
const DECODED_AHEAD = 3;

/** Gets the inputs of a batch ready before their turn, so that no task waits for its file. */
export class UpcomingInputs {
  private fetchedUntil = 0;

  constructor(
    private readonly tasks: readonly ExportTask[],
    private readonly media: MediaLibrary,
  ) {}

  fetchFrom(task: number): void {
    for (; this.fetchedUntil <= task + FETCHED_TOGETHER; this.fetchedUntil += FETCHED_TOGETHER) {
      for (const { path } of this.inputs(this.fetchedUntil, FETCHED_TOGETHER)) this.media.readAhead(path);
    }
  }

  decodeAfter(task: number): void {
    // A failure is thrown when its turn comes.
    for (const input of this.inputs(task + 1, DECODED_AHEAD)) this.media.open(input).catch(noop);
  }

  /** What `decodeAfter` may have opened. */
  pathsAfter(task: number): string[] {
    return this.inputs(task + 1, DECODED_AHEAD).map(({ path }) => path);
  }

  private inputs(first: number, count: number): MediaRef[] {
    return this.tasks.slice(first, first + count).flatMap(({ subject }) => ('input' in subject ? subject.input : []));
  }
}
