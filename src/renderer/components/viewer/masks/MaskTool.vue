<!-- Draws a new mask on a layer. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { mask } from '@/shaders/effects/mask';
import { isDrawn, type Shape } from '@/shaders/effects/mask/shape';
import { setParams } from '@/shared/edits/effects';
import { boundsOf, IDENTITY, invert, isEmpty, type Point, type Rect } from '@/shared/geometry';
import { isMask } from '@/shared/masks';
import { valuesAt } from '@/shared/params';
import type { Id } from '@/shared/project';
import { isInOverlay, isTyping } from '../../../commands/focus';
import { useDocument } from '../../../stores/document/document';
import { useEffects } from '../../../stores/document/effects';
import { claimKeys } from '../../../stores/shell/key-targets';
import { useSelection } from '../../../stores/document/selection';
import { useViewer } from '../../../stores/viewer/viewer';
import { drag } from '../../drag';
import GripHandle from '../GripHandle.vue';
import { add, subtract } from '../points';
import { stagePoint, useLayerSpace } from '../spaces';
import { draggedShape } from './dragged-shape';
import { pathOf, smoothAnchor, svgPath, type Anchor } from './path';
import ShapeOutline from './ShapeOutline.vue';

const { layerId, shape } = defineProps<{ layerId: Id; shape: Shape['shape'] }>();
const doc = useDocument();
const effects = useEffects();
const selection = useSelection();
const viewer = useViewer();
const space = useLayerSpace(layerId);
/** On the stage. */
const box = shallowRef<Rect>();
const anchors = shallowRef<readonly Anchor[]>([]);
const undone = shallowRef<readonly Anchor[]>([]);
const pointer = shallowRef<Point>();
const trail = computed(() => [...anchors.value, ...(pointer.value ? [smoothAnchor(pointer.value)] : [])]);

/** It fills the selected mask if that is still empty. To remove an area, a first mask inverts and a later one subtracts. */
function finish(drawn: Partial<Shape>, removes: boolean): void {
  const { effect, layer } = selection;
  const isEmptyMask = isMask(effect) && !isDrawn(valuesAt(mask.params, effect!.params, 0) as unknown as Shape);
  const isJoined = isEmptyMask ? typeof effect!.role === 'object' : effects.leadForNewMask(layer!) !== undefined;
  const params = { shape, ...drawn, ...(removes && (isJoined ? { combine: 'subtract' } : { invert: true })) };
  if (isEmptyMask) doc.apply('Draw mask', setParams(effect!.id, params));
  else effects.add(mask, params);
  viewer.tool = 'move';
}

function dragBox(press: PointerEvent): void {
  const from = stagePoint(press);
  drag(press, {
    move(event) {
      const [x, y] = subtract(stagePoint(event), from);
      const side = Math.max(Math.abs(x), Math.abs(y));
      const to = add(from, event.shiftKey ? [Math.sign(x) * side, Math.sign(y) * side] : [x, y]);
      box.value = boundsOf([from, to]);
    },
    end(outcome, event) {
      const dragged = box.value;
      box.value = undefined;
      if (outcome !== 'dragged' || !dragged || isEmpty(dragged) || !space.value) return;
      finish(draggedShape(shape, dragged, invert(space.value.matrix)), press.altKey || event.altKey);
    },
  });
}

function addAnchor(press: PointerEvent): void {
  const { pointOf } = space.value!;
  const [earlier, at] = [anchors.value, pointOf(press)];
  [anchors.value, undone.value] = [[...earlier, smoothAnchor(at)], []];
  drag(press, { move: (event) => (anchors.value = [...earlier, smoothAnchor(at, subtract(pointOf(event), at))]) });
}

function closePath({ altKey }: KeyboardEvent | PointerEvent): void {
  if (anchors.value.length >= 3) finish({ path: pathOf(anchors.value) }, altKey);
}

function takeBack(): void {
  undone.value = [...anchors.value.slice(-1), ...undone.value];
  anchors.value = anchors.value.slice(0, -1);
}

function putBack(): void {
  anchors.value = [...anchors.value, ...undone.value.slice(0, 1)];
  undone.value = undone.value.slice(1);
}

function nudgeLast(by: Point): void {
  const last = anchors.value.at(-1);
  if (last && space.value)
    anchors.value = anchors.value.with(-1, { ...last, at: add(last.at, space.value.stepOf(by)) });
}

claimKeys(() =>
  anchors.value.length + undone.value.length > 0
    ? { remove: takeBack, undo: takeBack, redo: putBack, nudge: nudgeLast }
    : undefined,
);
useEventListener('keydown', (event) => event.key === 'Enter' && !isTyping() && !isInOverlay() && closePath(event), {
  capture: true,
});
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
    <ShapeOutline v-if="box" :is-round="shape === 'ellipse'" :box="box" :matrix="IDENTITY" />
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
