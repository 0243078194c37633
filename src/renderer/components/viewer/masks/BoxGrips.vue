<script setup lang="ts">
import { computed } from 'vue';
import { chain, invert, mapPoint, rotation, translation, type Point } from '@/shared/geometry';
import type { Id } from '@/shared/project';
import { claimKeys } from '../../../stores/shell/key-targets';
import { usePanels } from '../../../stores/shell/panels';
import { dragEdit } from '../../drag';
import { pointOnBox, turning } from '../box-grips';
import BoxHandles from '../BoxHandles.vue';
import { add, subtract } from '../points';
import type { LayerSpace } from '../spaces';
import { useMaskShape } from './mask';
import ShapeOutline from './ShapeOutline.vue';

const { layerId, effectId, space } = defineProps<{ layerId: Id; effectId: Id; space: LayerSpace }>();
const panels = usePanels();
const { values, editFor, set } = useMaskShape(layerId, effectId);

/** The box is centred on its own origin. */
const box = computed(() => {
  const [width, height] = values.value.size.map(Math.abs) as [number, number];
  return { x: -width / 2, y: -height / 2, width, height };
});
const toLayer = computed(() => chain(rotation(values.value.rotation), translation(...values.value.center)));
const toStage = computed(() => chain(toLayer.value, space.matrix));
const whole = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];

function move(press: PointerEvent): void {
  const [{ center }, held] = [values.value, space.pointOf(press)];
  dragEdit(press, 'Move mask', (event) =>
    editFor({ center: add(center, whole(subtract(space.pointOf(event), held))) }),
  );
}

claimKeys(() =>
  panels.isViewerActive
    ? { nudge: (by) => set({ center: add(values.value.center, space.stepOf(by)) }, 'Move mask') }
    : undefined,
);

function resize(press: PointerEvent, side: Point): void {
  const [from, matrix] = [box.value, toLayer.value];
  const fixed = pointOnBox(from, [-side[0], -side[1]]);
  dragEdit(press, 'Resize mask', (event) => {
    const [x, y] = whole(subtract(mapPoint(invert(matrix), space.pointOf(event)), fixed));
    return editFor({
      size: [side[0] ? Math.max(1, Math.abs(x)) : from.width, side[1] ? Math.max(1, Math.abs(y)) : from.height],
      center: mapPoint(matrix, [side[0] ? fixed[0] + x / 2 : 0, side[1] ? fixed[1] + y / 2 : 0]),
    });
  });
}

function turn(press: PointerEvent): void {
  const follow = turning(values.value.center, space.pointOf(press), values.value.rotation);
  dragEdit(press, 'Rotate mask', (event) => editFor({ rotation: follow(space.pointOf(event), event.shiftKey) }));
}
</script>

<template>
  <ShapeOutline
    class="inside"
    :is-round="values.shape === 'ellipse'"
    :box="box"
    :matrix="toStage"
    @pointerdown="move"
  />
  <BoxHandles :box="box" :to-stage="toStage" can-turn @resize="resize" @turn="turn" />
</template>
