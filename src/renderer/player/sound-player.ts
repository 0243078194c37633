import { delay } from 'es-toolkit';
import type { Project } from '@/shared/project';
import type { MediaLibrary } from '../media/library';
import { SoundMixer } from '../media/sound/mixer';
import { SAMPLE_RATE, type Stereo } from '../media/types';

const CHUNK_SAMPLES = SAMPLE_RATE / 5;
/** Sound is queued this far ahead, so that a slow picture does not interrupt it. */
const LEAD_SECONDS = 0.8;
const START_DELAY_SECONDS = 0.05;

/** Seconds since playing began. */
export interface Clock {
  elapsed(): number;
  stop(): void;
}

export interface Passage {
  /** Read again for each chunk, so that edits are heard while playing. */
  project(): Project;
  readonly start: number;
  /** The sound ends at `to`, or goes on from `from`. */
  readonly range: readonly [from: number, to: number];
  isLooping(): boolean;
}

export function startSilentClock(): Clock {
  const began = performance.now();
  return { elapsed: () => (performance.now() - began) / 1000, stop: () => undefined };
}

export function schedule(context: AudioContext, sound: Stereo, when: number): void {
  const buffer = context.createBuffer(2, sound[0].length, SAMPLE_RATE);
  sound.forEach((side, channel) => buffer.copyToChannel(side, channel));
  const node = new AudioBufferSourceNode(context, { buffer });
  node.connect(context.destination);
  // A late chunk loses its beginning, and so stays in step.
  node.start(when, Math.max(0, context.currentTime - when));
}

/** Streams a project's sound to the speakers, and gives the time that is being heard. */
export async function startSound(
  media: MediaLibrary,
  passage: Passage,
  onError: (error: unknown) => void,
): Promise<Clock> {
  const mixer = new SoundMixer(media);
  if (!(await mixer.hasSound(passage.project()))) return startSilentClock();
  const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'playback' });
  const [from, to] = passage.range.map((seconds) => Math.round(seconds * SAMPLE_RATE)) as [number, number];
  let began: number | undefined;
  let isStopped = false;

  async function stream(): Promise<void> {
    let [position, queued] = [Math.round(passage.start * SAMPLE_RATE), 0];
    while (!isStopped && position < to) {
      const length = Math.min(CHUNK_SAMPLES, to - position);
      const sound = await mixer.mix(passage.project(), position, length);
      if (isStopped) return;
      began ??= context.currentTime + START_DELAY_SECONDS;
      schedule(context, sound, began + queued / SAMPLE_RATE);
      queued += length;
      position = position + length >= to && passage.isLooping() ? from : position + length;
      await delay(1000 * (began + queued / SAMPLE_RATE - context.currentTime - LEAD_SECONDS));
    }
  }

  stream()
    .catch(onError)
    .finally(() => mixer.close());

  /** `currentTime` moves in steps and runs ahead of the speakers; the output timestamp does neither. */
  function heardTime(): number {
    const { contextTime = 0, performanceTime } = context.getOutputTimestamp();
    return performanceTime
      ? Math.min(context.currentTime, contextTime + (performance.now() - performanceTime) / 1000)
      : 0;
  }

  return {
    elapsed: () => (began === undefined ? 0 : Math.max(0, heardTime() - began)),
    stop() {
      isStopped = true;
      void context.close();
    },
  };
}
