import type { Id } from '@/shared/project';
import type { FrameReader, MediaSource } from '../../media/types';

/** Decoders hold frames, so only this many stay open beyond those that the last frame used. */
const MOST_IDLE_READERS = 6;

/** One cursor for each layer, so that each plays forwards without seeking. */
export class FrameReaders {
  /** The least recently used first. */
  private readonly open = new Map<Id, { source: MediaSource; reader: FrameReader }>();
  private readonly used = new Set<Id>();

  of(layerId: Id, source: MediaSource): FrameReader {
    let cursor = this.open.get(layerId);
    if (cursor?.source !== source) {
      cursor?.reader.close();
      cursor = { source, reader: source.openFrames() };
    }
    this.open.delete(layerId);
    this.open.set(layerId, cursor);
    this.used.add(layerId);
    return cursor.reader;
  }

  closeIdle(keep = MOST_IDLE_READERS): void {
    const idle = [...this.open].filter(([id]) => !this.used.has(id));
    for (const [id, { reader }] of idle.slice(0, Math.max(0, idle.length - keep))) {
      reader.close();
      this.open.delete(id);
    }
    this.used.clear();
  }
}
