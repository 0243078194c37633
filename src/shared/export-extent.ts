// What an export covers, known before anything is drawn.
import { attempt, clamp } from 'es-toolkit';
import { messageOf, UsageError } from './errors';
import type { ExportFormat, ExportSettings } from './export';
import type { Size } from './geometry';
import { checkPictureSize, LimitError } from './limits';
import type { Project } from './project';
import { rateValue } from './time';

const LONGEST_WEBP_SIDE = 16_383;

export interface Extent {
  /** Seconds on the timeline. */
  readonly range: readonly [from: number, to: number];
  readonly firstFrame: number;
  readonly frameCount: number;
}

export function extentOf(project: Project, settings: ExportSettings): Extent {
  const [from, wantedEnd] = settings.range ?? project.range ?? [0, project.duration];
  if (from >= project.duration) throw new UsageError(`the range starts after the end, at ${project.duration} s.`);
  if (from >= wantedEnd) throw new UsageError('the range is empty.');
  const to = Math.min(wantedEnd, project.duration);
  // Frames keep to the timeline's own grid, so that ranges that meet share none and miss none.
  const frameNear = (seconds: number) => Math.round(seconds * rateValue(settings.fps ?? project.fps));
  return { range: [from, to], firstFrame: frameNear(from), frameCount: Math.max(1, frameNear(to) - frameNear(from)) };
}

/** An even grid of frames, as nearly square as it can be. */
export function sheetSize({ width, height }: Size, frameCount: number): Size {
  const columns = clamp(Math.ceil(Math.sqrt((frameCount * height) / width)), 1, frameCount);
  return { width: columns * width, height: Math.ceil(frameCount / columns) * height };
}

function checkStillSize({ width, height }: Size, format: ExportFormat): void {
  checkPictureSize(width, height);
  if (format === 'webp' && Math.max(width, height) > LONGEST_WEBP_SIDE) {
    throw new LimitError(`${width} × ${height} is too large for WebP, which ends at 16,383 pixels a side. Use PNG.`);
  }
}

/** Refuses a picture that the format cannot hold. */
export function checkOutputSize(frame: Size, { frameCount }: Extent, { format, frames }: ExportSettings): void {
  checkStillSize(frame, format);
  const [fault] = attempt(() => frames === 'sheet' && checkStillSize(sheetSize(frame, frameCount), format));
  if (fault) throw new LimitError(`${frameCount} frames do not fit on one sheet: ${messageOf(fault)}`);
}
