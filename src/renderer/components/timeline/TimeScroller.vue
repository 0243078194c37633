<script setup lang="ts">
import { useDocument } from '../../stores/document/document';
import { useTimeline } from '../../stores/timeline/timeline';
import { drag, fractionIn } from '../drag';

const doc = useDocument();
const timeline = useTimeline();

function scroll(press: PointerEvent): void {
  const track = press.currentTarget as Element;
  const timeUnder = (event: PointerEvent) => fractionIn(track, event)[0] * doc.project.duration;
  const held = press.target === track ? timeline.visibleSeconds / 2 : timeUnder(press) - timeline.start;
  drag(press, { isImmediate: true, move: (event) => (timeline.start = timeUnder(event) - held) });
}
</script>

<template>
  <div class="track" @pointerdown="scroll">
    <i :style="{ left: `${(100 * timeline.start) / doc.project.duration}%`, width: `${100 / timeline.zoom}%` }" />
  </div>
</template>

<style scoped>
.track {
  position: relative;
  flex: none;
  height: 7px;
  overflow: clip;
}

i {
  position: absolute;
  inset-block: 0;
  min-width: 16px;
  border-radius: 4px;
  background: var(--control-on);

  &:hover {
    background: var(--faint);
  }
}
</style>
