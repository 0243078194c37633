import * as z from 'zod';
import { request } from './contract';

export const pathSchema = z.string().min(1).max(32_768);

/** The most that one `file:read` returns. */
const LARGEST_READ = 2 ** 31 - 1;

export interface FileFacts {
  readonly size: number;
  readonly modifiedMs: number;
  readonly isFolder: boolean;
}

/** Reading what the user gave the page. Any other path is refused. */
export const fileRequests = {
  'file:stat': request(pathSchema).giving<FileFacts>(),
  /** Differs once any of these files is written, replaced or removed. */
  'file:identify': request(z.array(pathSchema)).giving<string>(),
  /** The first bytes come too, so that a small file needs no second request. */
  'file:open': request(pathSchema).giving<FileFacts & { readonly head: Uint8Array<ArrayBuffer> }>(),
  /** Gives fewer bytes at the end of the file. */
  'file:read': request(
    z.object({ path: pathSchema, start: z.int().min(0), length: z.int().min(0).max(LARGEST_READ) }),
  ).giving<Uint8Array<ArrayBuffer>>(),
};
