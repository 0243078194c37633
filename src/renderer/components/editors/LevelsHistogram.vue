<script setup lang="ts">
import { clamp, round } from 'es-toolkit';
import { dragGesture, fractionIn } from '../drag';
import { useParams } from '../params/use-params';
import HistogramPlot from '../scopes/HistogramPlot.vue';
import { useNodeInput, type EditorProps } from './editor';

const { holder, params } = defineProps<EditorProps>();
const { values, set } = useParams<{ inBlack: number; inWhite: number }>(holder, params);
const input = useNodeInput(holder);

/** Moves whichever end is nearer to the press. */
function dragEnd(press: PointerEvent): void {
  const plot = press.currentTarget as Element;
  const { inBlack, inWhite } = values.value;
  const name = fractionIn(plot, press)[0] < (inBlack + inWhite) / 2 ? 'inBlack' : 'inWhite';
  dragGesture(press, { move: (event) => set({ [name]: round(clamp(fractionIn(plot, event)[0], 0, 1), 3) }) });
}
</script>

<template>
  <div class="plot" role="img" aria-label="Histogram of the input" @pointerdown="dragEnd">
    <HistogramPlot v-if="input" :pixels="input" />
    <i class="black" :style="{ width: `${values.inBlack * 100}%` }" />
    <i class="white" :style="{ width: `${(1 - values.inWhite) * 100}%` }" />
  </div>
</template>

<style scoped>
.plot {
  position: relative;
  height: 76px;
  margin: 0 4px 6px 0;
  background: var(--well);
  cursor: ew-resize;
}

i {
  position: absolute;
  inset-block: 0;
  border: 0 solid var(--accent);
  background: #000a;
}

.black {
  border-right-width: 1px;
}

.white {
  right: 0;
  border-left-width: 1px;
}
</style>
