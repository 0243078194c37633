import type { OutputName } from '@/shared/ipc/job';
import { ask } from '../bridge';

/** A file that main writes. */
export interface Output {
  readonly name: string;
  write(position: number, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  close(): Promise<void>;
}

export async function openOutput(which: OutputName): Promise<Output> {
  const { handle, name } = await ask('output:open', which);
  return {
    name,
    write: (position, bytes) => ask('output:write', { handle, position, bytes }),
    close: () => ask('output:close', handle),
  };
}

export async function writeWhole(output: Output, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  await output.write(0, bytes);
  await output.close();
}
