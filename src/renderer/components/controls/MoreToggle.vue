<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';

const isOpen = defineModel<boolean>({ required: true });
</script>

<template>
  <button class="more row dim" :aria-expanded="isOpen" @click="isOpen = !isOpen">
    <component :is="isOpen ? ChevronDown : ChevronRight" />More
  </button>
</template>

<style scoped>
.more {
  gap: 2px;
  height: 24px;
  margin-left: -4px;

  &:hover {
    color: var(--text);
  }
}
</style>
