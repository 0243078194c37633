<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { mapValues } from 'es-toolkit';
import type { Params } from '@/shared/params';
import IconButton from '../controls/IconButton.vue';
import SegmentedControl from '../controls/SegmentedControl.vue';

defineProps<{ params: Params }>();
defineEmits<{ reset: [] }>();
const name = defineModel<string>({ required: true });
</script>

<template>
  <div class="row tabs">
    <SegmentedControl v-model="name" label="Curve" :options="mapValues(params, ({ label }) => label)" />
    <IconButton :icon="RotateCcw" label="Reset this curve" @click="$emit('reset')" />
  </div>
</template>

<style scoped>
.tabs {
  justify-content: space-between;
}

.segments {
  background: var(--well);
}
</style>
