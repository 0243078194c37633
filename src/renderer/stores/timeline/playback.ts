import { clamp } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, markRaw, reactive, ref, toRefs, watch } from 'vue';
import { updateProject } from '@/shared/edits/edit';
import type { FrameTime } from '@/shared/edits/keys';
import { clockOf, toLayerTime } from '@/shared/edits/timing';
import type { Id } from '@/shared/project';
import { frameCount, momentOfFrame, nearestFrame, rateValue } from '@/shared/time';
import { useDocument } from '../document/document';
import { useMedia } from '../document/media';
import { useNotices } from '../shell/notices';
import { startScrubSound } from '../../player/scrub-sound';
import { Transport } from '../../player/transport';

/** The playhead. */
export const usePlayback = defineStore('playback', () => {
  const doc = useDocument();
  const media = useMedia();
  const notices = useNotices();
  const playhead = reactive({ frame: 0, speed: 0, isLooping: true, isSlowed: false });
  const { frame, speed, isLooping, isSlowed } = toRefs(playhead);
  const isScrubbing = ref(false);
  const transport = markRaw(new Transport(playhead, () => doc.project, media.library, notices.report));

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

  const play = (wanted?: number) => transport.play(wanted);
  const pause = () => transport.pause();
  const shuttle = (direction: 1 | -1) => transport.shuttle(direction);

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
  // At another rate the playhead keeps its time.
  watch([fps, lastFrame], ([rate, last], [formerRate]) => {
    frame.value = Math.min(nearestFrame((frame.value * rate) / formerRate), last);
  });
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
    transport,
    shuttle,
    seek,
    markRange,
  };
});
