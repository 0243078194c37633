// Decoders written in JavaScript run off the page's thread, where they freeze nothing and can be stopped.
import { once } from 'es-toolkit';
import script from './main?worker&url';
import type { Tasks } from './tasks';

const loadPool = once(async () => new (await import('./timed-pool')).TimedPool(script));

export const inWorker = async <Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<Awaited<ReturnType<Tasks[Name]>>> =>
  (await (await loadPool()).run(name, args)) as Awaited<ReturnType<Tasks[Name]>>;
