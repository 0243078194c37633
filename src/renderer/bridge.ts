import { UsageError } from '@/shared/errors';
import type { Events, RequestInput, RequestName, RequestResult } from '@/shared/ipc';
import type { Bridge } from '@/shared/ipc/channels';

declare global {
  interface Window {
    readonly keystack: Bridge<File>;
  }
}

/** Asks main to do something. */
export async function ask<Name extends RequestName>(
  name: Name,
  ...[input]: void extends RequestInput<Name> ? [RequestInput<Name>?] : [RequestInput<Name>]
): Promise<RequestResult<Name>> {
  const reply = await window.keystack.request(name, input);
  if ('error' in reply) throw new (reply.isUsageError ? UsageError : Error)(reply.error);
  return reply.value as RequestResult<Name>;
}

export function onEvent<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void {
  window.keystack.listen((sent, payload) => {
    if (sent === name) listener(payload as Events[Name]);
  });
}

/** The paths of dropped or pasted files, which the page may read from then on. One that is not on disk gives ''. */
export const adoptFiles = (files: File[]): Promise<string[]> => window.keystack.adopt(files);
