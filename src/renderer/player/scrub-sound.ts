import { delay, noop } from 'es-toolkit';
import type { Project } from '@/shared/project';
import type { MediaLibrary } from '../media/library';
import { SoundMixer } from '../media/sound/mixer';
import { SAMPLE_RATE, type Stereo } from '../media/types';
import { coalesce } from './coalesce';
import { schedule } from './sound-player';

/** Long enough to tell a syllable. */
const GRAIN_MS = 80;
/** A grain that began or ended at full level would click. */
const FADE_SAMPLES = SAMPLE_RATE / 200;

function fadeEnds(sound: Stereo): void {
  for (const side of sound) {
    for (let index = 0; index < FADE_SAMPLES; index++) {
      side[index]! *= index / FADE_SAMPLES;
      side[side.length - 1 - index]! *= index / FADE_SAMPLES;
    }
  }
}

export interface ScrubSound {
  hear(time: number): void;
  stop(): void;
}

/** Plays a grain of sound from each place that the playhead is dragged to, one at a time and the latest first. */
export function startScrubSound(media: MediaLibrary, project: Project): ScrubSound {
  const mixer = new SoundMixer(media);
  let context: AudioContext | undefined;
  let latest = 0;
  let playing = Promise.resolve();

  async function playGrain(): Promise<void> {
    if (!(await mixer.hasSound(project))) return;
    context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    const sound = await mixer.mix(project, Math.round(latest * SAMPLE_RATE), (GRAIN_MS * SAMPLE_RATE) / 1000);
    fadeEnds(sound);
    schedule(context, sound, context.currentTime);
    await delay(GRAIN_MS);
  }

  // Playing or exporting reports damaged sound; here it is only silent.
  const playLatest = coalesce(() => playGrain().catch(noop));

  async function close(): Promise<void> {
    await playing;
    mixer.close();
    // The speakers are still a little behind.
    await delay(GRAIN_MS);
    await context?.close();
  }

  return {
    hear(time) {
      latest = time;
      playing = playLatest();
    },
    stop: () => void close(),
  };
}
