<script setup lang="ts">
import type { Point } from '@/shared/geometry';

defineProps<{ at: Point; name: string; isRound?: boolean; cursor?: string }>();
</script>

<template>
  <rect
    class="grip"
    :data-grip="name"
    :x="at[0] - 4"
    :y="at[1] - 4"
    width="8"
    height="8"
    :rx="isRound ? 4 : 0"
    :style="{ cursor }"
  />
</template>
