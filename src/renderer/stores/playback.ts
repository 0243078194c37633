import { clamp } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { updateProject } from '@/shared/edits/edit';
import { clockOf, toLayerTime } from '@/shared/edits/timing';
import type { Id } from '@/shared/project';
import { frameCount, momentOfFrame, rateValue } from '@/shared/time';
import { useDocument } from './document';
import { useMedia } from './media';
import { useNotices } from './notices';
import { startSilentClock, startSound, type Clock } from './sound-player';

const FASTEST_SHUTTLE = 8;

/** The playhead. While playing it follows the sound's clock, and the viewer shows what frames it can. */
export const usePlayback = defineStore('playback', () => {
  const doc = useDocument();
  const media = useMedia();
  const notices = useNotices();
  const frame = ref(0);
  /** 0 when paused, and negative when playing backwards. */
  const speed = ref(0);
  const isLooping = ref(true);
  const isScrubbing = ref(false);
  let playing: AbortController | undefined;

  const fps = computed(() => rateValue(doc.project.fps));
  const lastFrame = computed(() => frameCount(doc.project.duration, doc.project.fps) - 1);
  const moment = computed(() => momentOfFrame(frame.value, doc.project.fps));
  const time = computed(() => moment.value.time);
  const isPlaying = computed(() => speed.value !== 0);
  const frameAt = (seconds: number) => Math.round(seconds * fps.value);
  const timeIn = (layerId: Id) => toLayerTime(clockOf(doc.project, layerId), time.value);

  /** The first frame that plays, and the one after the last. */
  function playedFrames(): [number, number] {
    const [from, to] = doc.project.range ?? [0, Infinity];
    const first = Math.min(frameAt(from), lastFrame.value);
    return [first, clamp(frameAt(to), first + 1, lastFrame.value + 1)];
  }

  function pause(): void {
    playing?.abort();
    speed.value = 0;
  }

  function startClock(start: number, first: number, end: number): Clock | Promise<Clock> {
    if (speed.value !== 1) return startSilentClock();
    const range = [first / fps.value, end / fps.value] as const;
    const passage = { project: () => doc.project, start: start / fps.value, range, isLooping: () => isLooping.value };
    return startSound(media.library, passage, (error) => {
      pause();
      notices.report(error);
    });
  }

  async function play(wantedSpeed = 1): Promise<void> {
    pause();
    const { signal } = (playing = new AbortController());
    speed.value = wantedSpeed;
    const [first, end] = playedFrames();
    const [opening, closing] = wantedSpeed > 0 ? [first, end - 1] : [end - 1, first];
    const start = frame.value < first || frame.value >= end || frame.value === closing ? opening : frame.value;
    const clock = await startClock(start, first, end);
    if (signal.aborted) return clock.stop();
    signal.addEventListener('abort', clock.stop);

    (function advance() {
      if (signal.aborted) return;
      const reached = start + Math.trunc(clock.elapsed() * fps.value * wantedSpeed);
      const laps = Math.floor((reached - first) / (end - first));
      const isOver = laps !== 0 && !isLooping.value;
      frame.value = isOver ? closing : reached - laps * (end - first);
      if (isOver) pause();
      else requestAnimationFrame(advance);
    })();
  }

  /** Each press in the same direction doubles the speed. */
  const shuttle = (direction: 1 | -1) => play(direction * clamp(direction * speed.value * 2, 1, FASTEST_SHUTTLE));

  function seek(wanted: number): void {
    pause();
    frame.value = clamp(Math.round(wanted), 0, lastFrame.value);
  }

  function markRange(end: 'in' | 'out'): void {
    const { range, duration } = doc.project;
    const [from, to] = range ?? [0, duration];
    const after = (frame.value + 1) / fps.value;
    const marked: [number, number] =
      end === 'in' ? [time.value, to < after ? Math.max(duration, after) : to] : [from > time.value ? 0 : from, after];
    doc.apply(`Set ${end} point`, updateProject({ range: marked }));
  }

  watch(lastFrame, (last) => (frame.value = Math.min(frame.value, last)));
  watch([fps, lastFrame, () => doc.project.range, isLooping], () => isPlaying.value && play(speed.value));

  return {
    frame,
    speed,
    isLooping,
    isScrubbing,
    isPlaying,
    fps,
    lastFrame,
    moment,
    time,
    frameAt,
    timeIn,
    play,
    pause,
    shuttle,
    seek,
    markRange,
  };
});
