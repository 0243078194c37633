// Everything that crosses between the pages and main.
import * as z from 'zod';
import { cacheRequests } from './cache';
import type { Reply } from './channels';
import { request, type Request } from './contract';
import { editorRequests, type EditorEvents } from './editor';
import { fileRequests } from './files';
import { jobRequests } from './job';
import { mediaRequests, type MediaEvents } from './media';

export const requests = {
  ...fileRequests,
  ...mediaRequests,
  ...cacheRequests,
  ...jobRequests,
  ...editorRequests,
  /** Other requests in one message. Each is checked and answered as if it came alone. */
  batch: request(z.array(z.object({ name: z.string(), input: z.unknown() }))).giving<Reply[]>(),
};

type Requests = typeof requests;
export type RequestName = keyof Requests;
export type RequestInput<Name extends RequestName> = z.output<Requests[Name]['input']>;
export type RequestResult<Name extends RequestName> =
  Requests[Name] extends Request<z.ZodType, infer Result> ? Result : never;

/** What main tells a page, as payloads by name. */
export type Events = MediaEvents & EditorEvents;
