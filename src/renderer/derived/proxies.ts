// Small copies of the frames of footage that cannot be decoded in time.
import type { Draft, PictureInfo } from '@/shaders/frames/types';
import type { FileSource } from '@/shared/sources';
import { exactMoment, frameOnDisplay, rateValue } from '@/shared/time';
import type { DerivedData } from '../engine/fetch/fetch';
import { projectOfFile, type Workshop } from './workshop';

/** Smaller footage is never worth a proxy. */
const LEAST_PIXELS = 1280 * 720;
const LONGEST_SIDE = 1280;
const FRAMES_READ_AHEAD = 2;
/** Footage is heavy if a frame takes this share of its time to decode, or if a seek can be felt. */
const HEAVY = { frameShare: 0.25, seekMs: 50 };
const FRAMES_TIMED = 6;

/** One frame of one file's proxy. */
export interface ProxyFrame {
  readonly key: string;
  readonly fileKey: string;
  readonly file: FileSource;
  readonly picture: PictureInfo;
  readonly density: number;
  readonly index: number;
  readonly fps: number;
}

const keyOf = (fileKey: string, index: number) => `proxy ${fileKey} ${index}`;

export class Proxies implements DerivedData {
  /** By file key. */
  private readonly verdicts = new Map<string, Promise<boolean>>();

  constructor(private readonly workshop: Workshop) {}

  /** Undefined for a file that never gets a proxy. */
  async locate(file: FileSource, time: number): Promise<ProxyFrame | undefined> {
    const { picture, duration = 0 } = (await this.workshop.media.open(file)).info;
    if (!picture?.fps || picture.width * picture.height < LEAST_PIXELS) return undefined;
    const fps = rateValue(picture.fps);
    const index = frameOnDisplay(time, fps, duration);
    const density = Math.min(0.5, 2 ** Math.floor(Math.log2(LONGEST_SIDE / Math.max(picture.width, picture.height))));
    const fileKey = await this.workshop.keyOfFile(file);
    return { key: keyOf(fileKey, index), fileKey, file, picture, density, index, fps };
  }

  async proxyFrame(file: FileSource, time: number, density: number): Promise<Draft | undefined> {
    const frame = await this.locate(file, time);
    if (!frame || frame.density < density) return undefined;
    const { drafts } = this.workshop;
    const draft = drafts.read(frame.key);
    for (let ahead = 1; ahead <= FRAMES_READ_AHEAD; ahead++)
      void drafts.read(keyOf(frame.fileKey, frame.index + ahead));
    return draft;
  }

  /** Makes those of these frames that are missing, and yields the share that is done. */
  async *make(frames: readonly ProxyFrame[]): AsyncGenerator<number | void, void> {
    const { cache } = this.workshop;
    for (const [done, frame] of frames.entries()) {
      const { key, fileKey, file, picture, density, index, fps } = frame;
      if (cache.has(key) || !(await this.verdicts.getOrInsertComputed(fileKey, () => this.isHeavy(frame)))) continue;
      const bytes = await this.workshop.drawDraft(
        projectOfFile(file, picture, fileKey),
        exactMoment((index + 0.5) / fps),
        density,
      );
      if (bytes && !(await cache.write(key, bytes))) return;
      yield done / frames.length;
    }
  }

  private async isHeavy({ file, fps }: ProxyFrame): Promise<boolean> {
    const source = await this.workshop.media.open(file);
    const reader = source.openFrames();
    async function msToReach(time: number): Promise<number> {
      const began = performance.now();
      await reader.frameAt(time, 1);
      return performance.now() - began;
    }
    try {
      await reader.frameAt(0, 1);
      // An odd share, so as not to land on a key frame.
      const middle = 0.43 * source.info.duration!;
      if ((await msToReach(middle)) > HEAVY.seekMs) return true;
      return (await msToReach(middle + FRAMES_TIMED / fps)) > (1000 * HEAVY.frameShare * FRAMES_TIMED) / fps;
    } catch {
      return false;
    } finally {
      reader.close();
    }
  }
}
