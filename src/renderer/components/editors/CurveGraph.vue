<!-- Click to add a point and drag to move it. A double click, or Delete, removes it. -->
<script setup lang="ts">
import { chunk, clamp, range, round } from 'es-toolkit';
import { computed, useTemplateRef } from 'vue';
import { createCurve } from '@/shaders/effects/curve';
import type { Point } from '@/shared/geometry';
import type { NumbersParam } from '@/shared/params';
import { arrowStep } from '../../commands/arrows';
import { claimKeys, useTouched } from '../../stores/shell/key-targets';
import { dragGesture, fractionIn } from '../drag';

const SAMPLES = 96;
const LEAST_GAP = 0.01;

const { points, param, wraps } = defineProps<{
  points: readonly number[];
  param: NumbersParam;
  color: string;
  wraps?: boolean;
}>();
const emit = defineEmits<{ change: [number[]] }>();
const graph = useTemplateRef('graph');
/** The index of a point, or null once that point is deleted. */
const touched = useTouched<number | null>();
const pairs = computed(() => (chunk(points, 2) as unknown as Point[]).sort((a, b) => a[0] - b[0]));

const line = computed(() => {
  const curve = createCurve(points, wraps);
  return range(SAMPLES + 1)
    .map((step) => `${step / SAMPLES},${1 - clamp(curve(step / SAMPLES), 0, 1)}`)
    .join(' ');
});

function placeOf(event: PointerEvent): Point {
  const [x, y] = fractionIn(graph.value!, event);
  return [x, 1 - y];
}

/** A point stays between its neighbours. */
function move(from: readonly Point[], index: number, [x, y]: Point): void {
  const [left, right] = [
    (from[index - 1]?.[0] ?? -LEAST_GAP) + LEAST_GAP,
    (from[index + 1]?.[0] ?? 1 + LEAST_GAP) - LEAST_GAP,
  ];
  emit('change', from.with(index, [round(clamp(x, left, right), 3), round(clamp(y, 0, 1), 3)]).flat());
}

function dragPoint(press: PointerEvent, index: number, from = pairs.value): void {
  touched.value = index;
  dragGesture(press, { isImmediate: from !== pairs.value, move: (event) => move(from, index, placeOf(event)) });
}

function addPoint(press: PointerEvent): void {
  if (points.length >= param.maxLength) return;
  const place = placeOf(press);
  const index = pairs.value.filter(([x]) => x < place[0]).length;
  dragPoint(press, index, pairs.value.toSpliced(index, 0, place));
}

function remove(index: number): void {
  if (pairs.value.length <= 2) return;
  emit('change', pairs.value.toSpliced(index, 1).flat());
  touched.value = null;
}

function nudge(index: number, by: Point | undefined): void {
  const point = pairs.value[index];
  if (point && by) move(pairs.value, index, [point[0] + by[0] / 100, point[1] - by[1] / 100]);
}

claimKeys(() => {
  const index = touched.value;
  if (index === undefined) return undefined;
  return { remove: () => index !== null && remove(index), nudge: (by) => index !== null && nudge(index, by) };
});
</script>

<template>
  <div ref="graph" class="graph" role="group" :aria-label="`${param.label} curve`" @pointerdown.self="addPoint">
    <div class="cover under"><slot /></div>
    <svg class="cover drawing" viewBox="0 0 1 1" preserveAspectRatio="none">
      <path class="grid" d="M.25 0V1M.5 0V1M.75 0V1M0 .25H1M0 .5H1M0 .75H1" />
      <polyline :points="line" :stroke="color" stroke-width="1.5" />
    </svg>
    <button
      v-for="([x, y], index) in pairs"
      :key="index"
      class="point"
      :class="{ touched: touched === index }"
      :aria-label="`Point at ${round(x, 2)}, ${round(y, 2)}`"
      :style="{ left: `${x * 100}%`, bottom: `${y * 100}%` }"
      @pointerdown="dragPoint($event, index)"
      @dblclick="remove(index)"
      @keydown.delete.prevent="remove(index)"
      @keydown="nudge(index, arrowStep($event))"
    />
  </div>
</template>

<style scoped>
.graph {
  position: relative;
  margin: 8px 9px 8px 5px;
  background: var(--well);
  cursor: crosshair;
}

.under {
  opacity: 0.35;
  pointer-events: none;
}

svg > * {
  vector-effect: non-scaling-stroke;
}

.grid {
  stroke: #ffffff18;
}

.point {
  position: absolute;
  width: 11px;
  height: 11px;
  margin: -5.5px;
  border: 1.5px solid var(--well);
  border-radius: 50%;
  background: var(--text);
  cursor: move;

  &:hover {
    background: var(--accent);
  }
}

.point.touched {
  background: var(--accent);
}
</style>
