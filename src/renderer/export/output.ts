import type { OutputName } from '@/shared/ipc/job';
import { ask, askInBatches } from '../bridge';
import type { Bytes } from '@/shared/bytes';

/** Has main write a whole file. Those that are ready by the time the page has nothing else to do go together. */
export const saveOutput = askInBatches('output:save', (send) => scheduler.postTask(send, { priority: 'background' }));

/** A file that main writes in parts. */
export class Output {
  private length = 0;

  static async open(which: OutputName): Promise<Output> {
    const { handle, name } = await ask('output:open', which);
    return new Output(handle, name);
  }

  private constructor(
    private readonly handle: number,
    readonly name: string,
  ) {}

  write(position: number, bytes: Bytes): Promise<void> {
    this.length = Math.max(this.length, position + bytes.length);
    return ask('output:write', { handle: this.handle, position, bytes });
  }

  append(bytes: Bytes): Promise<void> {
    return this.write(this.length, bytes);
  }

  close(): Promise<void> {
    return ask('output:close', this.handle);
  }

  async finishWith(bytes: Bytes): Promise<void> {
    await this.append(bytes);
    await this.close();
  }
}
