<script setup lang="ts">
import { clamp, isEqual, round } from 'es-toolkit';
import { computed, useTemplateRef } from 'vue';
import type { Bezier } from '@/shared/animation';
import { EASINGS, useKeyframes } from '../../stores/document/keyframes';
import { usePanels } from '../../stores/shell/panels';
import NumberField from '../controls/NumberField.vue';
import { dragGesture, fractionIn } from '../drag';
import ModalDialog from './ModalDialog.vue';

const STRAIGHT: Bezier = [1 / 3, 1 / 3, 2 / 3, 2 / 3];
const FIELDS = ['Out time', 'Out value', 'In time', 'In value'];
/** The side of the unit square in the drawing, which leaves room above and below it for overshoot. */
const SIDE = 150;

const keyframes = useKeyframes();
const panels = usePanels();
const square = useTemplateRef('square');
const bezier = computed(() => (typeof keyframes.easing === 'object' ? keyframes.easing : STRAIGHT));
const at = (x: number, y: number) => [x * SIDE, (1 - y) * SIDE] as const;
const handles = computed(() => [at(bezier.value[0], bezier.value[1]), at(bezier.value[2], bezier.value[3])] as const);
const curve = computed(() =>
  keyframes.easing === 'hold' ? `M${at(0, 0)} H${SIDE} V0` : `M${at(0, 0)} C${handles.value.join(' ')} ${at(1, 1)}`,
);

const change = (index: number, ...values: number[]) =>
  keyframes.setEasing(bezier.value.toSpliced(index, values.length, ...values) as unknown as Bezier);

function dragHandle(press: PointerEvent, handle: number): void {
  dragGesture(press, {
    move(event) {
      const [x, y] = fractionIn(square.value!, event);
      change(handle * 2, round(clamp(x, 0, 1), 2), round(clamp(1 - y, -0.6, 1.6), 2));
    },
  });
}
</script>

<template>
  <ModalDialog title="Easing to the next keyframe" :width="420">
    <div class="columns">
      <svg class="drawing" viewBox="-45 -95 240 340">
        <rect ref="square" class="square" :width="SIDE" :height="SIDE" />
        <path class="arm" :d="`M${at(0, 0)} L${handles[0]} M${at(1, 1)} L${handles[1]}`" />
        <path class="outline curve" :d="curve" />
        <circle
          v-for="([x, y], index) in handles"
          :key="index"
          class="grip"
          :cx="x"
          :cy="y"
          r="6"
          @pointerdown="dragHandle($event, index)"
        />
      </svg>
      <div class="side">
        <button
          v-for="(easing, label) in EASINGS"
          :key="label"
          class="button"
          :aria-pressed="isEqual(easing, keyframes.easing)"
          @click="keyframes.setEasing(easing)"
        >
          {{ label }}
        </button>
        <div v-for="(label, index) in FIELDS" :key="label" class="row">
          <span class="grow dim">{{ label }}</span>
          <NumberField
            class="field"
            :label="label"
            :value="bezier[index]!"
            :step="0.01"
            :range="index % 2 ? [-2, 3] : [0, 1]"
            @change="change(index, $event)"
          />
        </div>
      </div>
    </div>
    <template #footer><button class="button primary" @click="panels.dialog = undefined">Done</button></template>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 240px 1fr;
  gap: 14px;
}

svg {
  border-radius: 7px;
  background: var(--well);
}

.square {
  fill: var(--card);
}

.arm {
  stroke: var(--faint);
}

.drawing .curve {
  stroke-width: 2;
}

.side {
  display: grid;
  align-content: start;
  gap: 6px;
}
</style>
