<!-- Drag sideways to scrub, or click to type a number or a sum. -->
<script setup lang="ts">
import { clamp, round } from 'es-toolkit';
import { computed } from 'vue';
import { readNumber, type FieldUnit } from '@/shared/typed-numbers';
import { dragGesture } from '../drag';
import TypedField from './TypedField.vue';

const {
  value,
  unit = '',
  step = 1,
  range = [-1e6, 1e6],
  isWhole,
  fps,
} = defineProps<{
  label: string;
  value: number;
  /** `%` shows a fraction as a percentage. */
  unit?: FieldUnit;
  /** For one pixel of a drag, or one press of an arrow key. */
  step?: number;
  range?: readonly [number, number];
  isWhole?: boolean;
  /** Lets a time be typed in frames. */
  fps?: number;
}>();
const emit = defineEmits<{ change: [number] }>();

const EXAMPLES: Partial<Record<FieldUnit, string>> = {
  px: 'a number of pixels, such as 640 or 1920/2',
  s: 'a time, such as 2.5 or 1:30',
  '%': 'a percentage, such as 50',
  '°': 'an angle, such as 45',
};

/** "stops" would not fit in the field. */
const suffix = computed(() => (unit === 'stops' ? '' : unit.length > 1 ? ` ${unit}` : unit));
const factor = computed(() => (unit === '%' ? 100 : 1));
const decimals = computed(() => Math.max(0, Math.round(-Math.log10(step * factor.value))));
const text = computed(() => {
  const shown = value * factor.value;
  const digits = decimals.value > 0 ? shown.toFixed(decimals.value) : round(shown, Math.abs(shown) < 100 ? 1 : 0);
  return digits + suffix.value;
});

const change = (wanted: number) => emit('change', clamp(round(wanted, isWhole ? 0 : 6), ...range));
const stepFor = ({ shiftKey, altKey }: KeyboardEvent | PointerEvent) => step * (shiftKey ? 10 : altKey ? 0.1 : 1);

function enter(typed: string, explain: (message: string) => void): void {
  const [least, most] = [round(range[0] * factor.value, 6), round(range[1] * factor.value, 6)];
  const result = readNumber(typed, {
    unit,
    range: [least, most],
    current: value,
    decimals: isWhole ? 'none' : decimals.value > 0 ? 'shown' : undefined,
    fps,
  });
  if (result === undefined) return explain(`Type ${EXAMPLES[unit] ?? 'a number, such as 0.5 or 1/3'}.`);
  if (result < least) explain(`The least is ${least}${suffix.value}.`);
  if (result > most) explain(`The most is ${most}${suffix.value}.`);
  change(result / factor.value);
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
