<!-- Draws a new mask on a layer. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { mask } from '@/shaders/effects/mask';
import { isDrawn, type Shape } from '@/shaders/effects/mask/shape';
import { setParams } from '@/shared/edits/effects';
import { boundsOf, type Point, type Rect } from '@/shared/geometry';
import { valuesAt } from '@/shared/params';
import type { Id } from '@/shared/project';
import { useDocument } from '../../../stores/document';
import { useEffects } from '../../../stores/effects';
import { useSelection } from '../../../stores/selection';
import { isMask } from '../../../stores/is-mask';
import { useViewer } from '../../../stores/viewer';
import { drag } from '../../drag';
import GripHandle from '../GripHandle.vue';
import { add, subtract } from '../points';
import { useLayerSpace } from '../spaces';
import { pathOf, smoothAnchor, svgPath, type Anchor } from './path';
import ShapeOutline from './ShapeOutline.vue';

const { layerId, shape } = defineProps<{ layerId: Id; shape: Shape['shape'] }>();
const doc = useDocument();
const effects = useEffects();
const selection = useSelection();
const viewer = useViewer();
const space = useLayerSpace(layerId);
const box = shallowRef<Rect>();
const anchors = shallowRef<readonly Anchor[]>([]);
const pointer = shallowRef<Point>();
const trail = computed(() => [...anchors.value, ...(pointer.value ? [smoothAnchor(pointer.value)] : [])]);

/** It fills the selected mask if that is still empty. To remove an area, a first mask inverts and a later one subtracts. */
function finish(drawn: Partial<Shape>, removes: boolean): void {
  const { effect, layer } = selection;
  const isEmptyMask = isMask(effect) && !isDrawn(valuesAt(mask.params, effect!.params, 0) as unknown as Shape);
  const before = isEmptyMask ? layer!.effects[layer!.effects.indexOf(effect!) - 1] : (effect ?? layer!.effects.at(-1));
  const params = { shape, ...drawn, ...(removes && (isMask(before) ? { combine: 'subtract' } : { invert: true })) };
  if (isEmptyMask) doc.apply('Draw mask', setParams(effect!.id, params));
  else effects.add(mask, params);
  viewer.tool = 'move';
}

function dragBox(press: PointerEvent): void {
  const { pointOf } = space.value!;
  const from = pointOf(press);
  drag(press, {
    move(event) {
      const [x, y] = subtract(pointOf(event), from);
      const side = Math.max(Math.abs(x), Math.abs(y));
      const to = add(from, event.shiftKey ? [Math.sign(x) * side, Math.sign(y) * side] : [x, y]);
      box.value = boundsOf([from, to].map(([across, down]) => [Math.round(across), Math.round(down)]));
    },
    end(outcome, event) {
      const { x, y, width, height } = box.value ?? { x: 0, y: 0, width: 0, height: 0 };
      box.value = undefined;
      if (outcome !== 'dragged' || width * height === 0) return;
      finish({ center: [x + width / 2, y + height / 2], size: [width, height] }, press.altKey || event.altKey);
    },
  });
}

function addAnchor(press: PointerEvent): void {
  const { pointOf } = space.value!;
  const [earlier, at] = [anchors.value, pointOf(press)];
  anchors.value = [...earlier, smoothAnchor(at)];
  drag(press, { move: (event) => (anchors.value = [...earlier, smoothAnchor(at, subtract(pointOf(event), at))]) });
}

function closePath({ altKey }: KeyboardEvent | PointerEvent): void {
  if (anchors.value.length >= 3) finish({ path: pathOf(anchors.value) }, altKey);
}

useEventListener(
  'keydown',
  (event) => {
    if (anchors.value.length === 0 || !['Enter', 'Backspace', 'Delete'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') closePath(event);
    else anchors.value = anchors.value.slice(0, -1);
  },
  { capture: true },
);
</script>

<template>
  <svg v-if="space" class="cover drawing">
    <rect
      class="target surface"
      width="100%"
      height="100%"
      @pointerdown.left="shape === 'path' ? addAnchor($event) : dragBox($event)"
      @pointermove="pointer = $event.buttons ? undefined : space.pointOf($event)"
    />
    <ShapeOutline v-if="box" :is-round="shape === 'ellipse'" :box="box" :matrix="space.matrix" />
    <path class="outline" :d="svgPath(trail, space.toStage, false)" />
    <GripHandle
      v-for="({ at }, index) in anchors"
      :key="index"
      :name="`point-${index}`"
      :at="space.toStage(at)"
      cursor="pointer"
      @pointerdown="index === 0 && closePath($event)"
    />
  </svg>
</template>

<style scoped>
.drawing {
  --accent: var(--wire);
}

.surface {
  cursor: crosshair;
}
</style>
