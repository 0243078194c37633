<script setup lang="ts">
import { clamp } from 'es-toolkit';
import { arrowStep } from '../../commands/arrows';
import { drag } from '../drag';

const KEY_STEP = 8;

/** `edge` is the side of the resized panel that this lies on. */
const { edge, min, max } = defineProps<{ label: string; edge: 'left' | 'right' | 'top'; min: number; max: number }>();
const size = defineModel<number>({ required: true });

function resize(from: number, [x, y]: readonly [number, number]): void {
  size.value = Math.round(clamp(clamp(from, min, max) + { left: -x, right: x, top: -y }[edge], min, max));
}

function start(press: PointerEvent): void {
  const from = size.value;
  drag(press, { move: (_event, offset) => resize(from, offset) });
}

function stepByKey(event: KeyboardEvent): void {
  const by = arrowStep(event);
  if (by) resize(size.value, [by[0] * KEY_STEP, by[1] * KEY_STEP]);
}
</script>

<template>
  <div
    class="splitter"
    :class="edge"
    role="separator"
    tabindex="0"
    :aria-label="label"
    :aria-orientation="edge === 'top' ? 'horizontal' : 'vertical'"
    :aria-valuenow="size"
    @pointerdown="start"
    @keydown="stepByKey"
  />
</template>

<style scoped>
.splitter {
  position: absolute;
  z-index: 5;
  inset-block: 0;
  width: 5px;
  cursor: col-resize;

  &:hover {
    background: #f2a33c66;
  }
}

.left {
  left: -3px;
}

.right {
  right: -2px;
}

.top {
  inset: -3px 0 auto;
  width: auto;
  height: 5px;
  cursor: row-resize;
}
</style>
