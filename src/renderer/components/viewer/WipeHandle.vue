<script setup lang="ts">
import { clamp } from 'es-toolkit';
import { arrowStep } from '../../commands/arrows';
import { useViewer } from '../../stores/viewer/viewer';
import { useViewport } from '../../stores/viewer/viewport';
import { drag } from '../drag';
import { stagePoint } from './spaces';

const viewer = useViewer();
const viewport = useViewport();
const moveTo = (fraction: number) => (viewer.wipe = clamp(fraction, 0.01, 0.99));
const start = (press: PointerEvent) =>
  drag(press, { move: (event) => moveTo(stagePoint(event)[0] / viewport.size.width) });
</script>

<template>
  <div
    class="wipe"
    role="slider"
    tabindex="0"
    aria-label="Wipe position"
    :aria-valuenow="Math.round(viewer.wipe! * 100)"
    :style="{ left: `${viewer.wipe! * 100}%` }"
    @pointerdown="start"
    @keydown="moveTo(viewer.wipe! + (arrowStep($event)?.[0] ?? 0) / 100)"
  >
    <span class="floating before">Before</span><span class="floating after">After</span>
  </div>
</template>

<style scoped>
.wipe {
  position: absolute;
  inset-block: 0;
  width: 15px;
  margin-left: -7px;
  background: linear-gradient(#fff, #fff) center / 1px 100% no-repeat;
  cursor: ew-resize;
}

span {
  position: absolute;
  bottom: 10px;
  padding: 3px 8px;
  font-size: 12px;
}

.before {
  right: 14px;
}

.after {
  left: 14px;
}
</style>
