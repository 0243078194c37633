import { UsageError } from '@/shared/errors';
import { EXPORT_FORMATS, type ExportSettings } from '@/shared/export';
import type { Writer } from '../run';

/** Each is loaded only when it is needed, so that a still does not wait for the video libraries. */
export async function writerFor({ format }: ExportSettings): Promise<Writer> {
  if (EXPORT_FORMATS[format].kind === 'still') return (await import('./stills')).writeStills;
  if (format === 'mp4') return (await import('./mp4')).writeMp4;
  throw new UsageError(`Keystack cannot write ${format} files.`);
}
