/** A mistake in how a command was typed, as opposed to a failure while running it. */
export class UsageError extends Error {}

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
