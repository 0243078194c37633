import type { Id } from '@/shared/project';
import type { Frame, FrameReader, MediaSource } from '../../media/types';

/** Decoders hold frames, so only this many stay open beyond those that the last frame used. */
const MOST_IDLE_READERS = 6;

interface Cursor {
  readonly source: MediaSource;
  readonly reader: FrameReader;
  /** Copies of the frames that were last asked for together, by time. The next frame needs most of them again. */
  window: Map<number, Frame>;
}

/** A reader's pixels last only until its next frame. */
function copyOf(frame: Frame): Frame {
  const { pixels } = frame;
  if (pixels.kind === 'rgba') return { ...frame, pixels: { ...pixels, data: pixels.data.slice() } };
  if (pixels.kind === 'image') return { ...frame, pixels: { ...pixels, image: structuredClone(pixels.image) } };
  const planes = pixels.planes.map((plane) => ({ ...plane, data: plane.data.slice() }));
  return { ...frame, pixels: { ...pixels, planes: planes as unknown as typeof pixels.planes } };
}

function moveWindow(cursor: Cursor, window: Cursor['window']): void {
  for (const [time, { pixels }] of cursor.window) {
    if (!window.has(time) && pixels.kind === 'image' && 'close' in pixels.image) pixels.image.close();
  }
  cursor.window = window;
}

function close(cursor: Cursor): void {
  moveWindow(cursor, new Map());
  cursor.reader.close();
}

/** One cursor for each layer, so that each plays forwards without seeking. */
export class FrameReaders {
  /** The least recently used first. */
  private readonly open = new Map<Id, Cursor>();
  private readonly used = new Set<Id>();

  /** The frames last until the layer's next are asked for. */
  async framesAt(layerId: Id, source: MediaSource, times: readonly number[], density: number): Promise<Frame[]> {
    const cursor = this.cursorOf(layerId, source);
    if (times.length === 1) return [await cursor.reader.frameAt(times[0]!, density)];
    const window = new Map<number, Frame>();
    for (const time of new Set(times.toSorted((a, b) => a - b))) {
      window.set(time, cursor.window.get(time) ?? copyOf(await cursor.reader.frameAt(time, density)));
    }
    moveWindow(cursor, window);
    return times.map((time) => window.get(time)!);
  }

  closeIdle(keep = MOST_IDLE_READERS): void {
    const idle = [...this.open].filter(([id]) => !this.used.has(id));
    for (const [id, cursor] of idle.slice(0, Math.max(0, idle.length - keep))) {
      close(cursor);
      this.open.delete(id);
    }
    this.used.clear();
  }

  private cursorOf(layerId: Id, source: MediaSource): Cursor {
    let cursor = this.open.get(layerId);
    if (cursor?.source !== source) {
      if (cursor) close(cursor);
      cursor = { source, reader: source.openFrames(), window: new Map() };
    }
    this.open.delete(layerId);
    this.open.set(layerId, cursor);
    this.used.add(layerId);
    return cursor;
  }
}
