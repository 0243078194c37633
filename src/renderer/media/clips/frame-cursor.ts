import { SAME_TIME } from '@/shared/animation';
import type { Frame, FrameReader } from '../types';
import { PlaneCopier } from './planes';
import { damagedAt, type DecodedFrame, type PictureTrack } from './tracks';

/** Decoding on is always quicker than seeking, within this many seconds. */
const SHORT_STEP = 0.25;
/** A frame that is held for longer may stand for lost ones. */
const LONG_HOLD = 0.2;

/** Reads a clip with one running decoder, which restarts only on a step back or a long jump. */
export class FrameCursor implements FrameReader {
  private readonly copier = new PlaneCopier();
  private stream: AsyncIterator<DecodedFrame, void> | undefined;
  private current: DecodedFrame | undefined;
  /** The current frame shows until this one starts. */
  private upcoming: DecodedFrame | undefined;
  private isAtFirstFrame = false;
  private shown: Frame | undefined;
  private isClosed = false;

  constructor(
    private track: PictureTrack,
    private readonly sourceId: string,
    private readonly isLost?: (time: number) => Promise<boolean>,
  ) {}

  async frameAt(wanted: number): Promise<Frame> {
    const { track } = this;
    const time = Math.max(0, Math.min(wanted + SAME_TIME, track.duration - SAME_TIME));
    try {
      if (await this.mustSeek(time)) await this.seek(time);
      while (this.upcoming && this.upcoming.time <= time) await this.advance();
      if (!this.current) throw new Error('No frame was decoded.');
      if (!this.upcoming && this.current.time < Math.min(time, track.promisedUntil)) throw new Error('Ended early.');
      if (time > this.current.time + LONG_HOLD && (await this.isLost?.(time))) throw new Error('Frames are lost.');
      return await this.show(this.current);
    } catch (error) {
      const reached = this.current?.time ?? time;
      this.stop();
      if (this.isClosed) throw new Error('the file was closed.', { cause: error });
      // Hardware refuses some clips that it claimed, runs out of sessions, and is lost when the computer sleeps.
      const inSoftware = await track.inSoftware?.();
      if (!inSoftware) throw damagedAt('video', reached, error);
      this.track = { ...inSoftware, duration: track.duration };
      return this.frameAt(wanted);
    }
  }

  close(): void {
    this.isClosed = true;
    this.stop();
    this.copier.close();
  }

  private async mustSeek(time: number): Promise<boolean> {
    if (!this.current) return true;
    if (time < this.current.time) return !this.isAtFirstFrame;
    if (!this.upcoming || time < this.upcoming.time + SHORT_STEP) return false;
    return this.track.isQuickerToSeek(this.upcoming.time, time);
  }

  private async seek(time: number): Promise<void> {
    this.stop();
    if (this.isClosed) return;
    this.stream = this.track.framesFrom(time);
    await this.advance();
    await this.advance();
    this.isAtFirstFrame = (this.current?.time ?? 0) > time;
  }

  private async advance(): Promise<void> {
    this.current?.close();
    [this.current, this.upcoming] = [this.upcoming, undefined];
    this.isAtFirstFrame = false;
    this.upcoming = (await this.stream!.next()).value ?? undefined;
    if (this.isClosed) this.stop();
  }

  private async show(decoded: DecodedFrame): Promise<Frame> {
    const id = `${this.sourceId}:${decoded.time.toFixed(5)}`;
    if (this.shown?.id === id) return this.shown;
    const { orientation, info } = this.track;
    this.shown = undefined;
    this.shown = { id, pixels: await decoded.pixels(this.copier), orientation, hasAlpha: info.hasAlpha };
    return this.shown;
  }

  private stop(): void {
    this.current?.close();
    this.upcoming?.close();
    void this.stream?.return?.();
    this.current = this.upcoming = this.stream = undefined;
  }
}
