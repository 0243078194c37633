<!-- Drag sideways to scrub, or click to type a number or a sum. -->
<script setup lang="ts">
import { clamp, round } from 'es-toolkit';
import { computed } from 'vue';
import { calculate } from '@/shared/arithmetic';
import { dragGesture } from '../drag';
import TypedField from './TypedField.vue';

const {
  value,
  unit = '',
  step = 1,
  range = [-1e6, 1e6],
} = defineProps<{
  label: string;
  value: number;
  /** `%` shows a fraction as a percentage. */
  unit?: string;
  /** For one pixel of a drag, or one press of an arrow key. */
  step?: number;
  range?: readonly [number, number];
}>();
const emit = defineEmits<{ change: [number] }>();

const factor = computed(() => (unit === '%' ? 100 : 1));
const text = computed(() => {
  const decimals = Math.max(0, Math.round(-Math.log10(step * factor.value)));
  const shown = value * factor.value;
  const digits = decimals > 0 ? shown.toFixed(decimals) : String(round(shown, Math.abs(shown) < 100 ? 1 : 0));
  return digits + (unit.length > 1 ? ` ${unit}` : unit);
});

const change = (wanted: number) => emit('change', clamp(round(wanted, 6), ...range));
const stepFor = ({ shiftKey, altKey }: KeyboardEvent | PointerEvent) => step * (shiftKey ? 10 : altKey ? 0.1 : 1);

function enter(typed: string): void {
  const result = calculate(typed);
  if (result !== undefined) change(result / factor.value);
}

function scrub(press: PointerEvent): void {
  const input = press.target as HTMLInputElement;
  if (input === document.activeElement || input.matches(':disabled')) return;
  press.preventDefault();
  let [reached, lastX] = [value, 0];
  dragGesture(press, {
    move(event, [x]) {
      const by = stepFor(event);
      reached = clamp(reached + (x - lastX) * by, ...range);
      lastX = x;
      change(Math.round(reached / by) * by);
    },
    end: (outcome) => outcome === 'clicked' && input.focus(),
  });
}
</script>

<template>
  <TypedField
    class="number figures"
    role="spinbutton"
    :aria-valuenow="round(value * factor, 4)"
    :label="label"
    :text="text"
    @enter="enter"
    @pointerdown="scrub"
    @keydown.up.prevent="change(value + stepFor($event))"
    @keydown.down.prevent="change(value - stepFor($event))"
  />
</template>

<style scoped>
.number {
  width: 56px;
  min-width: 0;
  height: 24px;
  padding: 0 5px;
  border-radius: 5px;
  text-align: right;

  &:enabled:not(:focus) {
    cursor: ew-resize;
  }

  &:hover:enabled,
  &:focus {
    background: var(--well);
  }
}
</style>
