<script setup lang="ts">
import { useNotices } from '../../stores/shell/notices';
import { usePanels } from '../../stores/shell/panels';
import ModalDialog from './ModalDialog.vue';

const MOST_LISTED = 8;

const panels = usePanels();
const { label, title, changes, run } = panels.question!;

function accept(): void {
  panels.dialog = undefined;
  void useNotices().attempt(run);
}
</script>

<template>
  <ModalDialog :title="title ?? `${label}, and change the result?`" :width="460">
    <ul class="changes">
      <li v-for="change in changes.slice(0, MOST_LISTED)" :key="change">{{ change }}</li>
      <li v-if="changes.length > MOST_LISTED" class="dim">And {{ changes.length - MOST_LISTED }} more.</li>
    </ul>
    <template #footer>
      <button class="button" @click="panels.dialog = undefined">Cancel</button>
      <button class="button primary" @click="accept">{{ label }} anyway</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.changes {
  display: grid;
  gap: 6px;
  margin: 0;
  padding-left: 18px;
  overflow-wrap: anywhere;
}
</style>
