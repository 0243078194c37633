import { resample } from '../sound/resample';
import { silence, toStereo } from '../sound/stereo';
import { SAMPLE_RATE, type SoundReader, type Stereo } from '../types';
import { damagedAt, type SoundBlock, type SoundTrack } from './tracks';

/** Decoding starts this early, since a block of most codecs depends on those before it. */
const LEAD_IN_SECONDS = 0.2;
/** Kept behind the last read, for the overlap that resampling needs. */
const HISTORY_SECONDS = 0.25;
const LONGEST_SKIP_SECONDS = 2;
/** Recorders stamp blocks unevenly. One this close to the end of the last follows it exactly. */
const TIMESTAMP_JITTER = 0.015;

interface PlacedBlock {
  readonly start: number;
  readonly samples: Stereo;
}

/** Streams a track as stereo at 48 kHz. Blocks are placed by their timestamps, so nothing drifts. */
export class SoundCursor implements SoundReader {
  private stream: AsyncIterator<SoundBlock, void> | undefined;
  private blocks: PlacedBlock[] = [];
  /** The span that `blocks` answers for, in the track's own samples. */
  private from = 0;
  private until = 0;
  private sampleRate: number;
  private hasDecoded = false;
  private isClosed = false;

  constructor(private readonly track: SoundTrack) {
    this.sampleRate = track.sampleRate;
  }

  async read(start: number, length: number): Promise<Stereo> {
    const { sampleRate } = this;
    const step = sampleRate / SAMPLE_RATE;
    const samples = await resample((first, count) => this.readUnchanged(first, count), start * step, step, length);
    return this.sampleRate === sampleRate ? samples : this.read(start, length);
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private async readUnchanged(start: number, length: number): Promise<Stereo> {
    const result = silence(length);
    const end = start + length;
    if (end <= 0 || start >= this.track.duration * this.sampleRate || this.isClosed) return result;
    const isNear =
      start >= this.from && start <= Math.max(this.from, this.until) + LONGEST_SKIP_SECONDS * this.sampleRate;
    if (!this.stream || !isNear) this.seek(start);
    while (this.stream && this.until < end) await this.decodeBlock(this.stream);

    for (const block of this.blocks) {
      const [first, last] = [Math.max(0, start, block.start), Math.min(end, block.start + block.samples[0].length)];
      if (first >= last) continue;
      result.forEach((side, index) =>
        side.set(block.samples[index]!.subarray(first - block.start, last - block.start), first - start),
      );
    }
    this.from = Math.max(this.from, start - HISTORY_SECONDS * this.sampleRate);
    this.blocks = this.blocks.filter((block) => block.start + block.samples[0].length > this.from);
    return result;
  }

  private seek(start: number): void {
    this.stop();
    this.stream = this.track.blocksFrom(start / this.sampleRate - LEAD_IN_SECONDS);
    [this.from, this.until] = [start, -Infinity];
  }

  private async decodeBlock(stream: AsyncIterator<SoundBlock, void>): Promise<void> {
    const { value: block } = await stream.next().catch((error) => {
      this.stop();
      throw damagedAt('sound', Math.max(this.from, this.until) / this.sampleRate, error);
    });
    if (!block) return void (this.until = Infinity);
    const isFirst = !this.hasDecoded;
    this.hasDecoded = true;
    if (isFirst && block.sampleRate !== this.sampleRate) {
      // `read` starts again at the decoder's real rate.
      this.sampleRate = block.sampleRate;
      return this.stop();
    }
    const stamped = Math.round(block.time * this.sampleRate);
    const start = Math.abs(stamped - this.until) <= TIMESTAMP_JITTER * this.sampleRate ? this.until : stamped;
    const samples = toStereo(block.channels, this.track.role.speaker);
    this.blocks.push({ start, samples });
    this.until = start + samples[0].length;
  }

  private stop(): void {
    void this.stream?.return?.();
    this.stream = undefined;
    this.blocks = [];
  }
}
