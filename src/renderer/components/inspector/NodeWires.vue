<!-- The wires that leave the main line, drawn down the margin between the ports as they lie on the page. -->
<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watchPostEffect } from 'vue';
import type { Point } from '@/shared/geometry';
import type { Layer } from '@/shared/project';
import { useWiring } from './wiring';

const { layer } = defineProps<{ layer: Layer }>();
const wiring = useWiring();
const svg = useTemplateRef('svg');
const paths = shallowRef<{ path: string; isBroken: boolean }[]>([]);

function onDrawing([x, y]: Point): Point {
  const { left, top } = svg.value!.getBoundingClientRect();
  return [x - left, y - top];
}

function centreOf(port: Element): Point {
  const { left, top, width, height } = port.getBoundingClientRect();
  return onDrawing([left + width / 2, top + height / 2]);
}

/** A longer wire swings further out, so that wires nest. */
function curve(from: Point, to: Point): string {
  const swing = Math.min(42, 12 + Math.abs(to[1] - from[1]) / 18);
  return `M${from} C${from[0] - swing},${from[1]} ${to[0] - swing},${to[1]} ${to}`;
}

function portOf(nodeId: string, input?: string): Element | null | undefined {
  const card = svg.value?.parentElement!.querySelector(`[data-node="${CSS.escape(nodeId)}"]`);
  return (
    (input && card?.querySelector(`[data-input="${CSS.escape(input)}"] .port`)) || card?.querySelector('[data-out]')
  );
}

function measure(): void {
  paths.value = layer.effects.flatMap(({ id, inputs }) =>
    Object.entries(inputs).flatMap(([input, wire]) => {
      const isBroken = wire.lost !== undefined;
      const [from, to] = ['node' in wire && !isBroken ? portOf(wire.node) : undefined, portOf(id, input)];
      if (!to) return [];
      return { path: from ? curve(centreOf(from), centreOf(to)) : `M${centreOf(to)} H0`, isBroken };
    }),
  );
}

const loosePath = computed(() => wiring.loose && curve(centreOf(wiring.loose.port), onDrawing(wiring.loose.to)));

watchPostEffect(measure);
useResizeObserver(svg, measure);
</script>

<template>
  <svg ref="svg" class="cover drawing wires" aria-hidden="true">
    <path v-for="({ path, isBroken }, index) in paths" :key="index" :d="path" :class="{ broken: isBroken }" />
    <path v-if="loosePath" :d="loosePath" stroke-dasharray="5 4" />
  </svg>
</template>

<style scoped>
.wires {
  z-index: 1;
  stroke: var(--wire);
  stroke-width: 2;
}

.wires .broken {
  stroke: var(--bad);
  stroke-dasharray: 3 4;
}
</style>
