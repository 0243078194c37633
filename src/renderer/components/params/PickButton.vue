<script setup lang="ts">
import { Pipette } from '@lucide/vue';
import { onUnmounted, useId } from 'vue';
import type { Holder } from '@/shared/edits/properties';
import { useEyedropper, type PickRequest } from '../../stores/viewer/eyedropper';

const { holder, hint, pick, isFromBelow } = defineProps<{
  holder: Holder;
  label: string;
  hint: string;
  pick: PickRequest['pick'];
  isFromBelow?: boolean;
}>();
const eyedropper = useEyedropper();
const owner = useId();

const toggle = () =>
  eyedropper.toggle({ owner, hint, pick, node: 'effectId' in holder ? { ...holder, isFromBelow } : undefined });

onUnmounted(() => eyedropper.request?.owner === owner && eyedropper.stop());
</script>

<template>
  <button
    class="button small pick"
    :aria-label="label"
    :aria-pressed="eyedropper.request?.owner === owner"
    :data-tip="hint"
    @click="toggle"
  >
    <Pipette /><slot>Pick</slot>
  </button>
</template>

<style scoped>
.pick {
  gap: 4px;
  padding: 0 7px;
  background: var(--control-hover);

  & svg {
    width: 12px;
  }

  &[aria-pressed='true'] {
    color: var(--accent);
  }
}
</style>
