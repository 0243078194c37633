<!-- The grips for resizing a box, and the stalk for turning it. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Matrix, Point, Rect } from '@/shared/geometry';
import { gripsOf, stalkOf } from './box-grips';
import GripHandle from './GripHandle.vue';

const { box, toStage, keepsShape } = defineProps<{
  box: Rect;
  toStage: Matrix;
  canTurn?: boolean;
  /** Leaves out the grips on the sides, which stretch. */
  keepsShape?: boolean;
}>();
defineEmits<{ resize: [press: PointerEvent, side: Point]; turn: [press: PointerEvent] }>();

const stalk = computed(() => stalkOf(box, toStage));
const grips = computed(() => gripsOf(box, toStage).filter(({ side }) => !keepsShape || side.every(Boolean)));
</script>

<template>
  <template v-if="canTurn">
    <polyline class="outline" :points="stalk.join(' ')" />
    <GripHandle name="turn" :at="stalk[1]" is-round cursor="grab" @pointerdown="$emit('turn', $event)" />
  </template>
  <GripHandle
    v-for="{ name, side, at, cursor } in grips"
    :key="name"
    :name="name"
    :at="at"
    :cursor="cursor"
    @pointerdown="$emit('resize', $event, side)"
  />
</template>
