// Everything that crosses between the pages and main.
import type * as z from 'zod';
import type { Request } from './contract';
import { editorRequests, type EditorEvents } from './editor';
import { fileRequests } from './files';
import { jobRequests } from './job';
import { mediaRequests, type MediaEvents } from './media';

export const requests = { ...fileRequests, ...mediaRequests, ...jobRequests, ...editorRequests };

type Requests = typeof requests;
export type RequestName = keyof Requests;
export type RequestInput<Name extends RequestName> = z.output<Requests[Name]['input']>;
export type RequestResult<Name extends RequestName> =
  Requests[Name] extends Request<z.ZodType, infer Result> ? Result : never;

/** What main tells a page, as payloads by name. */
export type Events = MediaEvents & EditorEvents;
