<script setup lang="ts">
import { useDocument } from '../../stores/document/document';
import { usePlayback } from '../../stores/timeline/playback';
import { useTimeline } from '../../stores/timeline/timeline';

const doc = useDocument();
const playback = usePlayback();
const timeline = useTimeline();
</script>

<template>
  <template v-if="doc.project.range">
    <i class="outside" :style="{ left: 0, width: `${Math.max(0, timeline.xOf(doc.project.range[0]))}px` }" />
    <i class="outside" :style="{ left: `${Math.max(0, timeline.xOf(doc.project.range[1]))}px`, right: 0 }" />
  </template>
  <i class="playhead" :style="{ translate: `${Math.round(timeline.xOf(playback.time))}px` }" />
</template>

<style scoped>
i {
  position: absolute;
  inset-block: 0;
}

.outside {
  background: #0e0e1099;
}

.playhead {
  top: 26px;
  width: 1px;
  background: var(--accent);
  will-change: translate;

  &::before {
    content: '';
    position: absolute;
    left: -5px;
    width: 11px;
    height: 11px;
    background: inherit;
    clip-path: polygon(0 0, 100% 0, 100% 50%, 50% 100%, 0 50%);
  }
}
</style>
