import { ask, askInBatches } from '../bridge';
import type { Bytes } from '@/shared/bytes';

/** With hot reload, the code changes under one version. */
const RUN = import.meta.env.DEV ? `${performance.timeOrigin} ` : '';

const askToRead = askInBatches('cache:read', (send) => queueMicrotask(send));

/** Main's disk cache, and what this page knows to be in it. */
export class Cache {
  private readonly known = new Set<string>();

  /** False also for a key that was never looked for. */
  has(key: string): boolean {
    return this.known.has(key);
  }

  async lookFor(keys: readonly string[]): Promise<void> {
    const found = await ask(
      'cache:has',
      keys.map((key) => RUN + key),
    );
    keys.forEach((key, index) => this.note(key, found[index]!));
  }

  async read(key: string): Promise<Bytes | undefined> {
    const bytes = await askToRead(RUN + key);
    this.note(key, bytes !== undefined);
    return bytes;
  }

  /** False when there is no room. */
  async write(key: string, bytes: Bytes): Promise<boolean> {
    this.note(key, await ask('cache:write', { key: RUN + key, bytes }));
    return this.has(key);
  }

  async clear(): Promise<void> {
    await ask('cache:clear');
    this.known.clear();
  }

  private note(key: string, isThere: boolean): void {
    if (isThere) this.known.add(key);
    else this.known.delete(key);
  }
}
