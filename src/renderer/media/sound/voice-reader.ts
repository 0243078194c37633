import { isEqual } from 'es-toolkit';
import { valueAt } from '@/shared/animation';
import { fileOf } from '@/shared/sources';
import { SAMPLE_RATE, type SoundReader, type Stereo } from '../types';
import { resample } from './resample';
import { atSamePitch } from './same-pitch';
import { silence } from './stereo';
import { SAMPLE_SLACK, type Voice } from './voices';

/** `period` is in samples, and need not be whole. */
const looped =
  (read: SoundReader['read'], period: number): SoundReader['read'] =>
  async (start, length) => {
    const sound = silence(length);
    for (let at = Math.max(0, start); at < start + length;) {
      const turn = Math.floor((at + 0.5) / period);
      const end = Math.min(start + length, Math.max(at + 1, Math.round((turn + 1) * period)));
      const piece = await read(at - Math.round(turn * period), end - at);
      sound.forEach((side, index) => side.set(piece[index]!, at - start));
      at = end;
    }
    return sound;
  };

const settingsOf = ({ layer, speed }: Voice) => ({
  tracks: valueAt(fileOf(layer)!.soundTracks, 0),
  loops: layer.loop,
  stretchedTo: layer.keepsPitch && speed !== 1 ? speed : undefined,
});

/** Reads a voice's file as it plays on the timeline, before its volume. */
export class VoiceReader {
  private readonly file: SoundReader;
  private readonly settings: ReturnType<typeof settingsOf>;
  private readonly readPlayed: SoundReader['read'];

  constructor(private readonly opened: Voice) {
    const { tracks, loops, stretchedTo } = (this.settings = settingsOf(opened));
    const { duration } = opened.source.info;
    this.file = opened.source.openSound(tracks);
    const readOnce: SoundReader['read'] = (start, length) => this.file.read(start, length);
    const read = loops && duration ? looped(readOnce, duration * SAMPLE_RATE) : readOnce;
    this.readPlayed = stretchedTo ? atSamePitch(read, stretchedTo) : read;
  }

  /** Whether it still serves a voice after an edit. */
  suits(voice: Voice): boolean {
    return voice.source === this.opened.source && isEqual(settingsOf(voice), this.settings);
  }

  read({ origin, speed }: Voice, start: number, length: number): Promise<Stereo> {
    if (speed === 1 || this.settings.stretchedTo)
      return this.readPlayed(start - Math.round(origin - SAMPLE_SLACK), length);
    return resample(this.readPlayed, (start - origin) * speed, speed, length);
  }

  close(): void {
    this.file.close();
  }
}
