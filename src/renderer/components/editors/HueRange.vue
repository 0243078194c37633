<!-- The selected hues as an arc on the colour wheel, and the eyedroppers that fit it to the picture. -->
<script setup lang="ts">
import { pick } from 'es-toolkit';
import { computed, useTemplateRef } from 'vue';
import { HUE_GRADIENT } from '@/shaders/effects/gradients';
import type { Rgb } from '@/shared/color';
import { dragGesture, fractionIn } from '../drag';
import PickButton from '../params/PickButton.vue';
import { useParams } from '../params/use-params';
import { excluding, hueOffset, including, rangeAround, wrapDegrees, type ColorRange } from './color-range';
import type { EditorProps } from './editor';

const { holder, params } = defineProps<EditorProps>();
const { values, set } = useParams<ColorRange & { hue: number; softness: number }>(holder, params);
const wheel = useTemplateRef('wheel');
const range = computed(() =>
  pick(values.value, ['hueCenter', 'hueWidth', 'saturationMin', 'saturationMax', 'valueMin', 'valueMax']),
);
const start = computed(() => values.value.hueCenter - values.value.hueWidth / 2);

/** Red is at the top, and hue grows clockwise. */
function hueUnder(event: PointerEvent): number {
  const [x, y] = fractionIn(wheel.value!, event);
  return wrapDegrees(Math.round((Math.atan2(x - 0.5, 0.5 - y) * 180) / Math.PI));
}

const dragHue = (press: PointerEvent, change: (hue: number) => Parameters<typeof set>[0]) =>
  dragGesture(press, { isImmediate: true, move: (event) => set(change(hueUnder(event))) });

const dragCentre = (press: PointerEvent) => dragHue(press, (hueCenter) => ({ hueCenter }));
const dragEdge = (press: PointerEvent) =>
  dragHue(press, (hue) => ({ hueWidth: 2 * Math.abs(hueOffset(hue, values.value.hueCenter)) }));
const dragTarget = (press: PointerEvent) =>
  dragHue(press, (hue) => ({ hue: Math.round(wrapDegrees(hue - values.value.hueCenter)) }));

const add = (colors: readonly Rgb[]) => set(including(range.value, colors), 'Add to the range');
const subtract = (colors: readonly Rgb[]) =>
  set(excluding(range.value, colors, values.value.softness), 'Subtract from the range');
const replace = (colors: readonly Rgb[]) => set(rangeAround(colors) ?? range.value, 'Pick a range');
</script>

<template>
  <div class="row editor">
    <div
      ref="wheel"
      class="wheel"
      role="img"
      aria-label="Selected hues"
      :style="{ '--hues': `conic-gradient(${HUE_GRADIENT.join()})` }"
      @pointerdown.self="dragCentre"
    >
      <i class="cover ring dimmed" />
      <i
        class="cover ring"
        :style="{ maskImage: `conic-gradient(from ${start}deg, #000 ${values.hueWidth}deg, transparent 0)` }"
      />
      <i v-for="angle in [0, 1]" :key="angle" class="arm" :style="{ rotate: `${start + angle * values.hueWidth}deg` }">
        <b class="edge" @pointerdown="dragEdge" />
      </i>
      <i class="arm" :style="{ rotate: `${values.hueCenter + values.hue}deg` }">
        <b
          class="target"
          data-tip="Drag to the new hue"
          :style="{ background: `hsl(${values.hueCenter + values.hue} 85% 55%)` }"
          @pointerdown="dragTarget"
        />
      </i>
    </div>
    <div class="pickers">
      <PickButton :holder="holder" label="Pick a range" hint="Drag over the colours to change" :pick="replace" />
      <PickButton :holder="holder" label="Add to the range" hint="Drag over more colours to change" :pick="add"
        >Add</PickButton
      >
      <PickButton
        :holder="holder"
        label="Subtract from the range"
        hint="Drag over colours to leave alone"
        :pick="subtract"
        >Subtract</PickButton
      >
    </div>
  </div>
</template>

<style scoped>
.editor {
  justify-content: center;
  gap: 28px;
  padding: 4px 0 8px;
}

.wheel {
  position: relative;
  width: 108px;
  height: 108px;
  border-radius: 50%;
  cursor: pointer;

  & > i {
    pointer-events: none;
  }
}

.ring {
  border-radius: 50%;
  background: radial-gradient(closest-side, var(--card) 70%, transparent 72%), var(--hues);
}

.dimmed {
  opacity: 0.3;
}

.arm {
  position: absolute;
  inset: 0 50% 50%;
  transform-origin: bottom;

  & b {
    position: absolute;
    translate: -50%;
    pointer-events: auto;
    cursor: grab;
  }
}

.edge {
  top: -3px;
  width: 5px;
  height: 22px;
  border: 1px solid #0008;
  border-radius: 3px;
  background: #fff;
}

.target {
  top: 21px;
  width: 15px;
  height: 15px;
  border: 1.5px solid #fff;
  border-radius: 50%;
}

.pickers {
  display: grid;
  gap: 8px;

  & .button {
    justify-content: start;
  }
}
</style>
