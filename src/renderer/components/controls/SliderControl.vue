<script setup lang="ts">
import { clamp, round } from 'es-toolkit';
import { arrowStep } from '../../commands/arrows';
import { dragGesture, pointIn } from '../drag';

const THUMB_WIDTH = 12;

const { value, min, max, step } = defineProps<{
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  gradient?: readonly string[];
}>();
const emit = defineEmits<{ change: [number] }>();

const change = (wanted: number) => emit('change', clamp(round(Math.round(wanted / step) * step, 6), min, max));

/** The browser's own dragging could be neither cancelled nor made one undo step. */
function slide(press: PointerEvent): void {
  const track = press.target as HTMLInputElement;
  if (track.matches(':disabled')) return;
  const valueAt = (event: PointerEvent) =>
    min + ((max - min) * (pointIn(track, event)[0] - THUMB_WIDTH / 2)) / (track.clientWidth - THUMB_WIDTH);
  dragGesture(press, { isImmediate: true, move: (event) => change(valueAt(event)) });
}

function stepByKey(event: KeyboardEvent): void {
  const by = arrowStep(event);
  if (by) change(value + (by[0] - by[1]) * step);
}
</script>

<template>
  <input
    type="range"
    step="any"
    :aria-label="label"
    :min="min"
    :max="max"
    :value="value"
    :style="gradient && { '--track': `linear-gradient(90deg, ${gradient.join()})` }"
    @pointerdown="slide"
    @mousedown.prevent
    @keydown="stepByKey"
    @input="change(($event.target as HTMLInputElement).valueAsNumber)"
  />
</template>
