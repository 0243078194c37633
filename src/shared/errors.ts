/** A mistake in how a command was typed, as opposed to a failure while running it. */
export class UsageError extends Error {}

/** Work that was broken off from outside, which says nothing about the file that it was reading. */
export class Interruption extends Error {}

/** For a `catch` that takes any other failure for a fault in the file. */
export function rethrowInterruption(error: unknown): undefined {
  if (error instanceof Interruption) throw error;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs work on a file, so that any failure names the file once. */
export async function naming<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const message = messageOf(error);
    throw message.includes(name) ? error : new Error(`${name}: ${message}`, { cause: error });
  }
}
