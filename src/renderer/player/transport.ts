import { clamp, delay } from 'es-toolkit';
import type { Project } from '@/shared/project';
import { frameCount, nearestFrame, rateValue } from '@/shared/time';
import type { MediaLibrary } from '../media/library';
import { Lag, type PlayedFrame } from './lag';
import { startSilentClock, startSound, type Clock } from './sound-player';

const FASTEST_SHUTTLE = 8;

export interface Playhead {
  frame: number;
  /** 0 when paused, and negative when playing backwards. */
  speed: number;
  isLooping: boolean;
  /** True while playing waits for each picture. */
  isSlowed: boolean;
}

/** The first frame that plays, and the one after the last. */
export function playedFrames({ range, duration, fps }: Project): [number, number] {
  const [from, to] = (range ?? [0, Infinity]).map((seconds) => nearestFrame(seconds * rateValue(fps))) as [
    number,
    number,
  ];
  const count = frameCount(duration, fps);
  const first = Math.min(from, count - 1);
  return [first, clamp(to, first + 1, count)];
}

/** The frame that plays in place of one outside the played part. */
export function looped(project: Project, reached: number): number {
  const [first, end] = playedFrames(project);
  return reached - Math.floor((reached - first) / (end - first)) * (end - first);
}

/** Moves a playhead: by the sound's clock, or by the viewer's pictures when decoding cannot keep up with that. */
export class Transport {
  /** Stops whatever is moving the playhead. */
  private driver: AbortController | undefined;
  private lag: Lag | undefined;
  private steppedAt = 0;

  constructor(
    private readonly playhead: Playhead,
    private readonly project: () => Project,
    private readonly media: MediaLibrary,
    private readonly onError: (error: unknown) => void,
  ) {}

  play(speed = 1): Promise<void> {
    const { frame } = this.playhead;
    const [first, end] = playedFrames(this.project());
    const [opening, closing] = speed > 0 ? [first, end - 1] : [end - 1, first];
    this.playhead.speed = speed;
    // Shuttling is for getting somewhere, so it keeps its speed however few pictures it gets.
    this.lag = speed === 1 ? new Lag(this.fps) : undefined;
    return this.followClock(frame < first || frame >= end || frame === closing ? opening : frame);
  }

  /** Each call in the same direction doubles the speed. */
  shuttle(direction: 1 | -1): Promise<void> {
    return this.play(direction * clamp(direction * this.playhead.speed * 2, 1, FASTEST_SHUTTLE));
  }

  pause(): void {
    this.driver?.abort();
    this.lag = undefined;
    Object.assign(this.playhead, { speed: 0, isSlowed: false });
  }

  /** Stops the clock until the viewer has its picture, so that the decoders are not left with ever more to catch up. */
  waitForPicture(): void {
    if (!this.lag || this.playhead.isSlowed) return;
    this.takeOver();
    this.playhead.isSlowed = true;
  }

  /** The viewer calls this for each frame that it has played. */
  keepPaceWith(shown: PlayedFrame, isCached: (frame: number) => boolean): void {
    if (this.lag?.slowsAfter(shown, (later) => isCached(looped(this.project(), later))))
      void this.stepTo(shown.frame + 1);
    else if (this.playhead.isSlowed) void this.followClock(shown.frame);
  }

  private get fps(): number {
    return rateValue(this.project().fps);
  }

  private takeOver(): AbortSignal {
    this.driver?.abort();
    return (this.driver = new AbortController()).signal;
  }

  private moveOnTo(reached: number): void {
    const [[first, end], next] = [playedFrames(this.project()), looped(this.project(), reached)];
    const isOver = next !== reached && !this.playhead.isLooping;
    this.playhead.frame = isOver ? clamp(reached, first, end - 1) : next;
    if (isOver) this.pause();
  }

  private startClock(start: number): Clock | Promise<Clock> {
    const { playhead, project, fps } = this;
    if (playhead.speed !== 1) return startSilentClock();
    const [first, end] = playedFrames(project());
    const range = [first / fps, end / fps] as const;
    return startSound(
      this.media,
      { project, start: start / fps, range, isLooping: () => playhead.isLooping },
      (error) => {
        this.pause();
        this.onError(error);
      },
    );
  }

  private async followClock(start: number): Promise<void> {
    const signal = this.takeOver();
    Object.assign(this.playhead, { frame: start, isSlowed: false });
    const clock = await this.startClock(start);
    if (signal.aborted) return clock.stop();
    signal.addEventListener('abort', clock.stop);
    const advance = () => {
      if (signal.aborted) return;
      this.moveOnTo(start + Math.trunc(clock.elapsed() * this.fps * this.playhead.speed));
      requestAnimationFrame(advance);
    };
    advance();
  }

  /** Never sooner than the clock would get there. */
  private async stepTo(next: number): Promise<void> {
    const signal = this.takeOver();
    this.playhead.isSlowed = true;
    const earlyMs = this.steppedAt + 1000 / this.fps - performance.now();
    if (earlyMs > 0) await delay(earlyMs);
    if (signal.aborted) return;
    this.steppedAt = performance.now();
    this.moveOnTo(next);
  }
}
