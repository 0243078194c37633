<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { usePanels, type Sections } from '../../stores/shell/panels';

defineProps<{ sections: () => Sections }>();
const panels = usePanels();
</script>

<template>
  <button class="button" aria-haspopup="menu" @click="panels.openMenu($event, sections())">
    <slot />
    <ChevronDown class="arrow" />
  </button>
</template>

<style scoped>
svg.arrow {
  width: 12px;
  margin: 0 -3px 0 -2px;
  color: var(--dim);
}
</style>
