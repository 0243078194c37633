import type { Id, Project } from '@/shared/project';
import type { MediaLibrary } from '../library';
import type { Stereo } from '../types';
import { limit, LIMITER_REACH } from './limiter';
import { silence } from './stereo';
import { VoiceReader } from './voice-reader';
import { voicesOf, type Voice } from './voices';

/** Volume is read at every multiple of this many samples, and ramps in between. */
const VOLUME_STEP = 48;

/** Sound, and the timeline's sample at which it starts. */
interface Placed {
  readonly start: number;
  readonly sound: Stereo;
}

function addVoice(mix: Placed, { start, sound }: Placed, voice: Voice): void {
  const [[left, right], [fadedIn, fadesOut], end] = [mix.sound, voice.unfaded, start + sound[0].length];
  let step = start - (start % VOLUME_STEP);
  for (let volume = voice.volumeAt(step); step < end; step += VOLUME_STEP) {
    const next = voice.volumeAt(step + VOLUME_STEP);
    for (let sample = Math.max(start, step); sample < Math.min(end, step + VOLUME_STEP); sample++) {
      const fade = sample < fadedIn || sample >= fadesOut ? voice.fadeAt(sample) : 1;
      const gain = fade * (volume + ((next - volume) * (sample - step)) / VOLUME_STEP);
      left[sample - mix.start]! += sound[0][sample - start]! * gain;
      right[sample - mix.start]! += sound[1][sample - start]! * gain;
    }
    volume = next;
  }
}

/**
 * Mixes a project's sound, for playback and export alike. A sample depends on the project and its place alone.
 * A file that cannot be opened is silent.
 */
export class SoundMixer {
  private readonly readers = new Map<Id, VoiceReader>();
  /** Before limiting. The next call usually needs its end again. */
  private last: (Placed & { readonly project: Project }) | undefined;

  constructor(private readonly media: Pick<MediaLibrary, 'open'>) {}

  async hasSound(project: Project): Promise<boolean> {
    return !(await voicesOf(project, this.media).next()).done;
  }

  /** Exactly `length` samples from sample `startSample` of the timeline. Calls must not overlap. */
  async mix(project: Project, startSample: number, length: number): Promise<Stereo> {
    const [start, end] = [startSample - LIMITER_REACH.before, startSample + length + LIMITER_REACH.after];
    const mix = { project, start, sound: silence(end - start) };
    const known = this.last?.project === project && this.last.start <= start ? this.last : undefined;
    const kept = known?.sound.map((side) => side.subarray(start - known.start, end - known.start));
    kept?.forEach((side, index) => mix.sound[index]!.set(side));
    const first = start + (kept?.[0]!.length ?? 0);
    if (first < end) await this.addVoices(project, mix, first, end);
    this.last = mix;
    return limit(mix.sound);
  }

  close(): void {
    this.last = undefined;
    this.keepReaders(new Set());
  }

  private async addVoices(project: Project, mix: Placed, first: number, end: number): Promise<void> {
    const heard = new Set<Id>();
    for await (const voice of voicesOf(project, this.media, first, end)) {
      heard.add(voice.layer.id);
      const start = Math.max(first, voice.from);
      const sound = await this.readerFor(voice).read(voice, start, Math.min(end, voice.to) - start);
      addVoice(mix, { start, sound }, voice);
    }
    this.keepReaders(heard);
  }

  private readerFor(voice: Voice): VoiceReader {
    const open = this.readers.get(voice.layer.id);
    if (open?.suits(voice)) return open;
    open?.close();
    const reader = new VoiceReader(voice);
    this.readers.set(voice.layer.id, reader);
    return reader;
  }

  private keepReaders(ids: ReadonlySet<Id>): void {
    for (const [id, reader] of this.readers) {
      if (ids.has(id)) continue;
      reader.close();
      this.readers.delete(id);
    }
  }
}
