<script setup lang="ts">
import type { Rgb } from '@/shared/color';
import { SCOPES, useScopes } from '../../stores/scopes';
import PaintedCanvas from '../controls/PaintedCanvas.vue';
import SegmentedControl from '../controls/SegmentedControl.vue';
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

const scopes = useScopes();

function paint(context: CanvasRenderingContext2D): void {
  if (!scopes.pixels || scopes.kind === 'histogram') return;
  const { width, height, data } = PLOTS[scopes.kind](scopes.pixels);
  Object.assign(context.canvas, { width, height });
  context.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width), 0, 0);
}
</script>

<template>
  <section class="scopes" aria-label="Scopes">
    <SegmentedControl v-model="scopes.kind" label="Scope" :options="SCOPES" />
    <div class="room">
      <div class="plot" role="img" :aria-label="SCOPES[scopes.kind]">
        <HistogramPlot v-if="scopes.kind === 'histogram' && scopes.pixels" :pixels="scopes.pixels" />
        <PaintedCanvas v-else :paint="paint" />
        <svg class="cover" viewBox="0 0 100 100">
          <template v-if="scopes.kind === 'vectors'">
            <circle cx="50" cy="50" r="48" />
            <path d="M2 50H98M50 2V98" />
            <path class="skin" d="M50 50H98" :transform="`rotate(${-SKIN_DEGREES} 50 50)`" />
            <template v-for="{ label, x, y } in targets" :key="label">
              <rect :x="x - 2" :y="y - 2" width="4" height="4" />
              <text :x="x + 3.5" :y="y + 1.5">{{ label }}</text>
            </template>
          </template>
          <template v-for="level in [25, 50, 75]" v-else :key="level">
            <path :d="scopes.kind === 'histogram' ? `M${level} 0V100` : `M0 ${100 - level}H100`" />
            <text :x="scopes.kind === 'histogram' ? level + 1 : 1" :y="scopes.kind === 'histogram' ? 5 : 99 - level">
              {{ level }}
            </text>
          </template>
        </svg>
      </div>
    </div>
  </section>
</template>

<style scoped>
.scopes {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 10px;
  padding: 10px;
  border-left: 1px solid var(--seam);
  font-size: 12px;

  & :deep(.button) {
    padding: 0 7px;
  }
}

.room {
  flex: 1;
  container-type: size;
}

.plot {
  position: relative;
  width: 100cqmin;
  height: 100cqmin;
  margin: auto;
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
