<script setup lang="ts">
import { clamp, range } from 'es-toolkit';
import { computed } from 'vue';
import { updateProject } from '@/shared/edits/edit';
import { formatLength } from '@/shared/timecode';
import { useCommands } from '../../commands';
import { useDocument } from '../../stores/document/document';
import { usePanels } from '../../stores/shell/panels';
import { usePlayback } from '../../stores/timeline/playback';
import { usePreview } from '../../stores/viewer/preview';
import { useTimeline } from '../../stores/timeline/timeline';
import { drag, dragEdit, pointIn } from '../drag';

const LEAST_GAP = 64;
const SECOND_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600];

const doc = useDocument();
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
  // Halves are left out, since “0s 15f 1s 15f” reads worse than whole seconds.
  const steps = [
    ...range(1, perSecond).filter((frames) => perSecond % frames === 0 && frames * 2 !== perSecond),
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

/** The in point stays at least a frame before the out point. */
function dragRangeEnd(press: PointerEvent, end: number): void {
  const [from, to] = doc.project.range!;
  const [edge, frame] = [end === 0 ? from : to, 1 / playback.fps];
  const snap = timeline.snapper([edge], [], timeline.shiftsKeeping([edge]));
  dragEdit(press, end === 0 ? 'Set in point' : 'Set out point', (event, [x]) => {
    const time = edge + snap(x, event);
    return updateProject({
      range:
        end === 0
          ? [clamp(time, 0, Math.max(0, to - frame)), to]
          : [from, Math.max(from + frame, Math.min(time, doc.project.duration))],
    });
  });
}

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
    <i
      v-for="(time, end) in doc.project.range ?? []"
      :key="end"
      class="range-end"
      :data-tip="end === 0 ? 'In point' : 'Out point'"
      :style="{ left: `${timeline.xOf(time)}px` }"
      @pointerdown.stop="dragRangeEnd($event, end)"
    />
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

.ruler > .range-end {
  top: 3px;
  width: 8px;
  height: 16px;
  margin-left: -4px;
  border-radius: 3px;
  background: var(--wire);
  pointer-events: auto;
  cursor: col-resize;
}

.cached {
  bottom: 0;
  height: 2px;
  background: var(--good);
}
</style>
