<script setup lang="ts">
import type { Matrix, Rect } from '@/shared/geometry';

defineProps<{ box: Rect; matrix: Matrix; isRound: boolean }>();
</script>

<template>
  <rect
    class="outline"
    v-bind="box"
    :rx="isRound ? box.width / 2 : 0"
    :ry="isRound ? box.height / 2 : 0"
    :transform="`matrix(${matrix})`"
    vector-effect="non-scaling-stroke"
  />
</template>
