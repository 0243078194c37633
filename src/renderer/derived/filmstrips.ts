import type { Size } from '@/shared/geometry';
import type { FileSource } from '@/shared/sources';
import { exactMoment } from '@/shared/time';
import { splitDraft } from './drafts';
import { projectOfFile, type Workshop } from './workshop';

const TILE_HEIGHT = 56;

/** A small picture from a clip, for the timeline. The viewer reports a file that cannot be read; here it gives none. */
export async function filmTile(
  workshop: Workshop,
  file: FileSource,
  size: Size,
  time: number,
): Promise<ImageBitmap | undefined> {
  const key = `tile ${await workshop.keyOfFile(file)} ${time}`;
  const cached = await workshop.cache.read(key);
  const scale = Math.min(1, TILE_HEIGHT / size.height);
  const bytes = cached ?? (await workshop.drawDraft(projectOfFile(file, size, 'filmstrip'), exactMoment(time), scale));
  if (bytes && !cached) await workshop.cache.write(key, bytes);
  return bytes && createImageBitmap(new Blob([splitDraft(bytes).color]));
}
