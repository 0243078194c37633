import DataLoader from 'dataloader';
import { Interruption, UsageError } from '@/shared/errors';
import type { Events, RequestInput, RequestName, RequestResult } from '@/shared/ipc';
import type { Bridge, Reply } from '@/shared/ipc/channels';

declare global {
  interface Window {
    readonly keystack: Bridge<File>;
  }
}

const LARGEST_BATCH = 64;

function valueOf<Name extends RequestName>(reply: Reply): RequestResult<Name> {
  if ('error' in reply)
    throw new (reply.isUsageError ? UsageError : reply.isInterruption ? Interruption : Error)(reply.error);
  return reply.value as RequestResult<Name>;
}

/** Asks main to do something. */
export async function ask<Name extends RequestName>(
  name: Name,
  ...[input]: void extends RequestInput<Name> ? [RequestInput<Name>?] : [RequestInput<Name>]
): Promise<RequestResult<Name>> {
  return valueOf<Name>(await window.keystack.request(name, input));
}

/** As `ask`, but what is asked until `schedule` calls back goes in one message, which costs far less than many. */
export function askInBatches<Name extends RequestName>(name: Name, schedule: (send: () => void) => void) {
  const loader = new DataLoader(
    (inputs: readonly RequestInput<Name>[]) =>
      ask(
        'batch',
        inputs.map((input) => ({ name, input })),
      ),
    { cache: false, batchScheduleFn: schedule, maxBatchSize: LARGEST_BATCH },
  );
  return async (input: RequestInput<Name>) => valueOf<Name>(await loader.load(input));
}

export function onEvent<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void {
  window.keystack.listen((sent, payload) => {
    if (sent === name) listener(payload as Events[Name]);
  });
}

/** The paths of dropped or pasted files, which the page may read from then on. One that is not on disk gives ''. */
export const adoptFiles = (files: File[]): Promise<string[]> => window.keystack.adopt(files);
