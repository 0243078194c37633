// What a job's page and its lanes say to each other, over a broadcast channel for each lane.
import type { EncodedPacket } from 'mediabunny';
import type { ExportSettings } from '@/shared/export';
import type { Project } from '@/shared/project';
import type { Coded, Span, VideoEncoding } from './encode-frames';

export interface Order {
  readonly project: Project;
  readonly settings: ExportSettings;
  readonly encoding: VideoEncoding;
  readonly span: Span;
}

/** A packet loses its class on the way. */
export interface SentPacket extends Pick<EncodedPacket, 'data' | 'type' | 'timestamp' | 'duration' | 'sideData'> {
  readonly meta: Coded['meta'];
}

export type LaneMessage = SentPacket | { readonly error: string } | 'done';
