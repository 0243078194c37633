<!-- Takes files that are dropped anywhere on the window. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';
import { useImporting } from '../../stores/document/importing';
import { useSelection } from '../../stores/document/selection';
import { elementUnder } from '../drag';

const importing = useImporting();
const selection = useSelection();
const isOver = ref(false);

useEventListener(['dragenter', 'dragover'], (event: DragEvent) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = 'copy';
  isOver.value = true;
});
useEventListener('dragleave', ({ relatedTarget }) => relatedTarget || (isOver.value = false));
useEventListener('drop', (event) => {
  isOver.value = false;
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  const nodeId = elementUnder(event, '[data-node]')?.dataset.node;
  if (selection.layer?.effects.some(({ id }) => id === nodeId)) selection.selectNode(nodeId);
  void importing.importFiles(files, elementUnder(event, '[data-layer]')?.dataset.layer);
});
</script>

<template>
  <div v-if="isOver" class="target"><b>Drop to add</b></div>
</template>

<style scoped>
.target {
  position: fixed;
  inset: 4px;
  z-index: 20;
  display: grid;
  place-content: center;
  border: 2px dashed var(--accent);
  border-radius: 10px;
  background: #f2a33c12;
  pointer-events: none;

  & b {
    padding: 10px 18px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 15px;
  }
}
</style>
