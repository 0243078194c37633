<script setup lang="ts">
import type { Pixels } from '@/shaders/core/effect';
import type { Rgb } from '@/shared/color';
import { SCOPES } from '../../stores/viewer/scopes';
import PaintedCanvas from '../controls/PaintedCanvas.vue';
import HistogramPlot from './HistogramPlot.vue';
import { chromaOf, paradeOf, vectorsOf, waveformOf } from './plots';

const PLOTS = { waveform: waveformOf, parade: paradeOf, vectors: vectorsOf };
/** The colour bars at 75%, where a vectorscope has its targets. */
const TARGETS: Record<string, Rgb> = {
  R: [1, 0, 0],
  Y: [1, 1, 0],
  G: [0, 1, 0],
  C: [0, 1, 1],
  B: [0, 0, 1],
  M: [1, 0, 1],
};
const targets = Object.entries(TARGETS).map(([label, [red, green, blue]]) => {
  const [x, y] = chromaOf(red * 0.75, green * 0.75, blue * 0.75);
  return { label, x: x * 100, y: y * 100 };
});
/** Skin of any shade lies near this angle, anticlockwise from the blue-difference axis. */
const SKIN_DEGREES = 123;

const { kind, pixels } = defineProps<{ kind: keyof typeof SCOPES; pixels: Pixels }>();

function paint(context: CanvasRenderingContext2D): void {
  if (kind === 'histogram') return;
  const { width, height, data } = PLOTS[kind](pixels);
  Object.assign(context.canvas, { width, height });
  context.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width), 0, 0);
}
</script>

<template>
  <div class="plot" role="img" :aria-label="SCOPES[kind]">
    <HistogramPlot v-if="kind === 'histogram'" :pixels="pixels" />
    <PaintedCanvas v-else :paint="paint" />
    <svg class="cover" viewBox="0 0 100 100">
      <template v-if="kind === 'vectors'">
        <circle cx="50" cy="50" r="48" />
        <path d="M2 50H98M50 2V98" />
        <path class="skin" d="M50 50H98" :transform="`rotate(${-SKIN_DEGREES} 50 50)`" />
        <template v-for="{ label, x, y } in targets" :key="label">
          <rect :x="x - 2" :y="y - 2" width="4" height="4" />
          <text :x="x + 3.5" :y="y + 1.5">{{ label }}</text>
        </template>
      </template>
      <template v-for="level in [25, 50, 75]" v-else :key="level">
        <path :d="kind === 'histogram' ? `M${level} 0V100` : `M0 ${100 - level}H100`" />
        <text :x="kind === 'histogram' ? level + 1 : 1" :y="kind === 'histogram' ? 5 : 99 - level">{{ level }}</text>
      </template>
    </svg>
  </div>
</template>

<style scoped>
.plot {
  position: relative;
  overflow: hidden;
  border-radius: var(--radius);
  background: #000;
}

svg {
  fill: none;
  stroke: #fff3;
  stroke-width: 0.35;

  & text {
    fill: var(--dim);
    stroke: none;
    font-size: 4px;
  }
}

.skin {
  stroke: #f2b58c;
}
</style>
