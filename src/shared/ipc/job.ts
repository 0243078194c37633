import * as z from 'zod';
import type { ExportTask } from '../export';
import { request } from './contract';

const index = z.int().min(0);

/** Which of a task's files is meant. Main turns this into a path, so a page never names one. */
const outputName = z.object({
  task: index,
  /** The index of a time in the task's settings. */
  time: index.optional(),
  frame: index.optional(),
  /** The frame data beside a sprite sheet. */
  sidecar: z.boolean().optional(),
});

export type OutputName = z.infer<typeof outputName>;

/** What the hidden page that runs an export asks of main. */
export const jobRequests = {
  'job:tasks': request(z.void()).giving<readonly ExportTask[]>(),
  'job:progress': request(z.number().min(0).max(1)).giving(),
  /** Something that the user should know, though the export goes on. */
  'job:notice': request(z.string()).giving(),
  'job:end': request(
    z.object({ error: z.string(), cause: z.enum(['usage', 'no-webgl', 'failure']) }).optional(),
  ).giving(),
  /** Opens up to this many lanes, as the cores allow, and gives the names of their channels. */
  'job:open-lanes': request(index).giving<string[]>(),
  'job:await-lane': request(z.string()).giving(),
  'lane:name': request(z.void()).giving<string>(),
  'lane:ready': request(z.void()).giving(),
  /** Starts a temporary file, and gives its handle. It takes its real name when the whole job succeeds. */
  'output:open': request(outputName).giving<{ handle: number; name: string }>(),
  'output:write': request(z.object({ handle: index, position: index, bytes: z.instanceof(Uint8Array) })).giving(),
  'output:close': request(index).giving(),
  /** Opens, writes and closes a file in one request. */
  'output:save': request(z.object({ name: outputName, bytes: z.instanceof(Uint8Array) })).giving(),
  'prores:start': request(z.object({ width: index, height: index })).giving(),
  /** Takes a frame of straight 16-bit RGBA, and gives the packets that are ready. */
  'prores:add': request(z.instanceof(Uint8Array)).giving<Uint8Array[]>(),
  'prores:finish': request(z.void()).giving<Uint8Array[]>(),
};
