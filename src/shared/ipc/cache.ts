import * as z from 'zod';
import { request } from './contract';

const key = z.string().min(1).max(100_000);
const LARGEST_ENTRY = 256 * 2 ** 20;

/** Derived data on disk. None of these fails: an entry that cannot be read or written is only missing. */
export const cacheRequests = {
  'cache:has': request(z.array(key)).giving<boolean[]>(),
  'cache:read': request(key).giving<Uint8Array<ArrayBuffer> | undefined>(),
  /** False when there is no room for it. */
  'cache:write': request(
    z.object({ key, bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= LARGEST_ENTRY) }),
  ).giving<boolean>(),
  'cache:usage': request(z.void()).giving<{ bytes: number; mostBytes: number; folder: string }>(),
  'cache:clear': request(z.void()).giving(),
};
