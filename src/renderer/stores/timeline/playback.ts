import { clamp, delay } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { updateProject } from '@/shared/edits/edit';
import type { FrameTime } from '@/shared/edits/keys';
import { clockOf, toLayerTime } from '@/shared/edits/timing';
import type { Id } from '@/shared/project';
import { frameCount, momentOfFrame, nearestFrame, rateValue } from '@/shared/time';
import { useDocument } from '../document/document';
import { Lag, type PlayedFrame } from '../../player/lag';
import { useMedia } from '../document/media';
import { useNotices } from '../shell/notices';
import { startScrubSound } from '../../player/scrub-sound';
import { startSilentClock, startSound, type Clock } from '../../player/sound-player';

const FASTEST_SHUTTLE = 8;

/** The playhead. While playing it follows the sound's clock, or the viewer when decoding cannot keep up with that. */
export const usePlayback = defineStore('playback', () => {
  const doc = useDocument();
  const media = useMedia();
  const notices = useNotices();
  const frame = ref(0);
  /** 0 when paused, and negative when playing backwards. */
  const speed = ref(0);
  const isLooping = ref(true);
  const isScrubbing = ref(false);
  /** True while playing waits for each picture. */
  const isSlowed = ref(false);
  /** Stops whatever is moving the playhead. */
  let driver: AbortController | undefined;
  let lag: Lag | undefined;
  let steppedAt = 0;

  const fps = computed(() => rateValue(doc.project.fps));
  const lastFrame = computed(() => frameCount(doc.project.duration, doc.project.fps) - 1);
  const moment = computed(() => momentOfFrame(frame.value, doc.project.fps));
  const time = computed(() => moment.value.time);
  const isPlaying = computed(() => speed.value !== 0);
  const frameAt = (seconds: number) => nearestFrame(seconds * fps.value);
  const timeIn = (layerId: Id) => toLayerTime(clockOf(doc.project, layerId), time.value);
  const frameLengthIn = (layerId: Id) => clockOf(doc.project, layerId).pace / fps.value;
  /** The frame at the playhead, in a layer's own time. */
  const frameIn = (layerId: Id): FrameTime => ({ time: timeIn(layerId), length: frameLengthIn(layerId) });

  /** The first frame that plays, and the one after the last. */
  function playedFrames(): [number, number] {
    const [from, to] = doc.project.range ?? [0, Infinity];
    const first = Math.min(frameAt(from), lastFrame.value);
    return [first, clamp(frameAt(to), first + 1, lastFrame.value + 1)];
  }

  /** The frame that plays in place of one outside the played part. */
  function looped(reached: number): number {
    const [first, end] = playedFrames();
    return reached - Math.floor((reached - first) / (end - first)) * (end - first);
  }

  function takeOver(): AbortSignal {
    driver?.abort();
    return (driver = new AbortController()).signal;
  }

  function pause(): void {
    driver?.abort();
    [speed.value, isSlowed.value, lag] = [0, false, undefined];
  }

  function moveOnTo(reached: number): void {
    const [first, end] = playedFrames();
    const isOver = looped(reached) !== reached && !isLooping.value;
    frame.value = isOver ? clamp(reached, first, end - 1) : looped(reached);
    if (isOver) pause();
  }

  function startClock(start: number): Clock | Promise<Clock> {
    if (speed.value !== 1) return startSilentClock();
    const [first, end] = playedFrames();
    const range = [first / fps.value, end / fps.value] as const;
    const passage = { project: () => doc.project, start: start / fps.value, range, isLooping: () => isLooping.value };
    return startSound(media.library, passage, (error) => {
      pause();
      notices.report(error);
    });
  }

  async function followClock(start: number): Promise<void> {
    const signal = takeOver();
    [frame.value, isSlowed.value] = [start, false];
    const clock = await startClock(start);
    if (signal.aborted) return clock.stop();
    signal.addEventListener('abort', clock.stop);

    (function advance() {
      if (signal.aborted) return;
      moveOnTo(start + Math.trunc(clock.elapsed() * fps.value * speed.value));
      requestAnimationFrame(advance);
    })();
  }

  /** Never sooner than the clock would get there. */
  async function stepTo(next: number): Promise<void> {
    const signal = takeOver();
    isSlowed.value = true;
    const earlyMs = steppedAt + 1000 / fps.value - performance.now();
    if (earlyMs > 0) await delay(earlyMs);
    if (signal.aborted) return;
    steppedAt = performance.now();
    moveOnTo(next);
  }

  function play(wantedSpeed = 1): Promise<void> {
    const [first, end] = playedFrames();
    const [opening, closing] = wantedSpeed > 0 ? [first, end - 1] : [end - 1, first];
    const start = frame.value < first || frame.value >= end || frame.value === closing ? opening : frame.value;
    speed.value = wantedSpeed;
    // Shuttling is for getting somewhere, so it keeps its speed however few pictures it gets.
    lag = wantedSpeed === 1 ? new Lag(fps.value) : undefined;
    return followClock(start);
  }

  /** Stops the clock until the viewer has its picture, so that the decoders are not left with ever more to catch up. */
  function waitForPicture(): void {
    if (!lag || isSlowed.value) return;
    takeOver();
    isSlowed.value = true;
  }

  /** The viewer calls this for each frame that it has played. */
  function keepPaceWith(shown: PlayedFrame, isCached: (frame: number) => boolean): void {
    if (lag?.slowsAfter(shown, (later) => isCached(looped(later)))) void stepTo(shown.frame + 1);
    else if (isSlowed.value) void followClock(shown.frame);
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

  watch(isScrubbing, (isOn, _, onCleanup) => {
    if (!isOn) return;
    const sound = startScrubSound(media.library, doc.project);
    const stopListening = watch(time, sound.hear);
    onCleanup(() => (stopListening(), sound.stop()));
  });
  watch(lastFrame, (last) => (frame.value = Math.min(frame.value, last)));
  watch([fps, lastFrame, () => doc.project.range, isLooping], () => isPlaying.value && play(speed.value));

  return {
    frame,
    speed,
    isLooping,
    isScrubbing,
    isSlowed,
    isPlaying,
    fps,
    lastFrame,
    moment,
    time,
    frameAt,
    timeIn,
    frameIn,
    frameLengthIn,
    play,
    pause,
    waitForPicture,
    keepPaceWith,
    shuttle,
    seek,
    markRange,
  };
});
