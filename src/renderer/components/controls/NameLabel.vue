<!-- A name that turns into a field on a double click, or when the Rename command asks for it. -->
<script setup lang="ts">
import type { Id } from '@/shared/project';
import { usePanels } from '../../stores/shell/panels';
import TypedField from './TypedField.vue';

defineProps<{ id: Id; name: string }>();
const emit = defineEmits<{ rename: [string] }>();
const panels = usePanels();
const vFocus = { mounted: (input: HTMLElement) => input.focus() };
</script>

<template>
  <TypedField
    v-if="panels.renamingId === id"
    v-focus
    class="field name"
    label="Name"
    :text="name"
    @enter="$event.trim() && emit('rename', $event.trim())"
    @done="panels.renamingId = undefined"
    @pointerdown.stop
  />
  <span v-else class="clipped" @dblclick.stop="panels.renamingId = id">{{ name }}</span>
</template>

<style scoped>
.name {
  width: 100%;
  height: 18px;
  padding: 0 4px;
}
</style>
