<script setup lang="ts">
import { range } from 'es-toolkit';
import { computed } from 'vue';
import { formatLength } from '@/shared/timecode';
import { useCommands } from '../../commands';
import { usePanels } from '../../stores/panels';
import { usePlayback } from '../../stores/playback';
import { usePreview } from '../../stores/preview';
import { useTimeline } from '../../stores/timeline';
import { drag, pointIn } from '../drag';

const LEAST_GAP = 64;
const FRAME_STEPS = [1, 2, 5, 10];
const SECOND_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600];

const panels = usePanels();
const playback = usePlayback();
const preview = usePreview();
const timeline = useTimeline();
const menu = useCommands().sectionsOf(
  ['time.markIn', 'time.markOut', 'time.clearRange'],
  ['time.zoomIn', 'time.zoomOut', 'time.snap'],
);

/** Seconds are counted as the timecode counts them, in whole frames. */
const ticks = computed(() => {
  const perSecond = Math.max(1, Math.round(playback.fps));
  const steps = [
    ...FRAME_STEPS.filter((frames) => perSecond % frames === 0),
    ...SECOND_STEPS.map((each) => each * perSecond),
  ];
  const step = steps.find((frames) => (frames / playback.fps) * timeline.pixelsPerSecond >= LEAST_GAP) ?? steps.at(-1)!;
  const first = Math.floor(playback.frameAt(timeline.start) / step) * step;
  return range(first, playback.frameAt(timeline.start + timeline.visibleSeconds) + 1, step).map((frame) => {
    const seconds = frame / perSecond;
    const label = frame % perSecond ? `${frame % perSecond}f` : seconds < 60 ? `${seconds}s` : formatLength(seconds);
    const x = Math.round(timeline.xOf(frame / playback.fps));
    return { frame, x, label: x < timeline.width - LEAST_GAP / 2 ? label : '' };
  });
});

const spanStyle = ([first, end]: readonly [number, number]) => ({
  left: `${timeline.xOf(first / playback.fps)}px`,
  width: `${((end - first) / playback.fps) * timeline.pixelsPerSecond}px`,
});

function scrub(press: PointerEvent): void {
  if (press.button !== 0) return;
  const ruler = press.currentTarget as Element;
  playback.isScrubbing = true;
  drag(press, {
    isImmediate: true,
    move: (event) => playback.seek(timeline.timeAt(pointIn(ruler, event)[0]) * playback.fps),
    end: () => (playback.isScrubbing = false),
  });
}
</script>

<template>
  <div
    class="cover ruler"
    role="slider"
    aria-label="Playhead"
    :aria-valuenow="playback.frame"
    :aria-valuemax="playback.lastFrame"
    @pointerdown="scrub"
    @contextmenu="panels.openMenu($event, menu)"
  >
    <span v-for="{ frame, label, x } in ticks" :key="frame" class="dim figures" :style="{ left: `${x}px` }">{{
      label
    }}</span>
    <i v-for="(run, index) in preview.cachedRuns" :key="index" class="cached" :style="spanStyle(run)" />
  </div>
</template>

<style scoped>
.ruler {
  overflow: clip;
  cursor: ew-resize;

  & > * {
    position: absolute;
    pointer-events: none;
  }
}

span {
  inset-block: 11px 2px;
  padding-left: 5px;
  border-left: 1px solid var(--line);
  font-size: 12px;
}

.cached {
  bottom: 0;
  height: 2px;
  background: var(--good);
}
</style>
