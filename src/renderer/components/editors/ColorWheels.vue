<script setup lang="ts">
import { round } from 'es-toolkit';
import { HUE_GRADIENT } from '@/shaders/effects/gradients';
import type { Point } from '@/shared/geometry';
import { arrowStep } from '../../commands/arrows';
import { dragGesture } from '../drag';
import KeyButton from '../params/KeyButton.vue';
import { useParams } from '../params/use-params';
import type { EditorProps } from './editor';

const WHEELS = { liftTint: 'Lift', gammaTint: 'Gamma', gainTint: 'Gain' };
/** The puck moves slower than the pointer, as on a colourist's trackball. */
const PIXELS_PER_RADIUS = 120;
const wheelStyle = { '--hues': `conic-gradient(from 90deg, ${HUE_GRADIENT.join()})` };

const { holder, params } = defineProps<EditorProps>();
const { values, set } = useParams<Record<string, Point>>(holder, params);

function push(name: string, from: Point, by: Point): void {
  const [x, y] = [from[0] + by[0] / PIXELS_PER_RADIUS, from[1] + by[1] / PIXELS_PER_RADIUS];
  const length = Math.max(1, Math.hypot(x, y));
  set({ [name]: [round(x / length, 3), round(y / length, 3)] });
}

function dragPuck(press: PointerEvent, name: string): void {
  const from = values.value[name]!;
  dragGesture(press, { move: (_event, offset) => push(name, from, offset) });
}

function stepByKey(event: KeyboardEvent, name: string): void {
  const by = arrowStep(event);
  if (by) push(name, values.value[name]!, by);
}
</script>

<template>
  <div class="wheels">
    <div v-for="(label, name) in WHEELS" :key="name">
      <button
        class="wheel"
        :aria-label="params[name]!.label"
        data-tip="Drag towards a colour. Double-click to reset."
        :style="wheelStyle"
        @pointerdown="dragPuck($event, name)"
        @dblclick="set({ [name]: [0, 0] })"
        @keydown="stepByKey($event, name)"
      >
        <i :style="{ left: `${50 + 46 * values[name]![0]}%`, top: `${50 + 46 * values[name]![1]}%` }" />
      </button>
      <div class="row caption dim">{{ label }}<KeyButton :holder="holder" :name="name" :param="params[name]!" /></div>
    </div>
  </div>
</template>

<style scoped>
.wheels {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 120px));
  justify-content: center;
  gap: 12px;
  padding: 2px 4px 2px 0;
}

.wheel {
  position: relative;
  display: block;
  width: 100%;
  aspect-ratio: 1;
  border-radius: 50%;
  background: radial-gradient(closest-side, #38383d, #38383db8 88%, transparent 92%), var(--hues);
  cursor: move;

  & i {
    position: absolute;
    width: 10px;
    height: 10px;
    margin: -5px;
    border: 1.5px solid #fff;
    border-radius: 50%;
    pointer-events: none;
  }
}

.caption {
  justify-content: center;
  gap: 2px;
  padding-left: 12px;
}
</style>
