<!-- The picture follows each letter, and a run of typing is one undo step. -->
<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core';
import { onUnmounted, useTemplateRef, watchPostEffect } from 'vue';
import type { Id } from '@/shared/project';
import { useDocument } from '../../stores/document/document';
import { usePanels } from '../../stores/shell/panels';

const PAUSE_MS = 800;
/** Only a finished step reaches the recovery file. */
const LONGEST_RUN_MS = 1400;

const { layerId } = defineProps<{ layerId: Id; label: string; value: string }>();
const emit = defineEmits<{ change: [string] }>();
const doc = useDocument();
const panels = usePanels();
const field = useTemplateRef('field');
let isTyping = false;

function endRun(): void {
  if (isTyping) doc.endGesture();
  isTyping = false;
}
const endRunAfterPause = useDebounceFn(endRun, PAUSE_MS, { maxWait: LONGEST_RUN_MS });

function type(): void {
  isTyping = true;
  doc.beginGesture();
  emit('change', field.value!.value);
  void endRunAfterPause();
}

/** Shortcuts wait while a gesture lasts. */
function endRunForShortcut({ key }: KeyboardEvent): void {
  if (['Escape', 'Control', 'Meta'].includes(key)) endRun();
}

watchPostEffect(() => {
  if (panels.typingId !== layerId) return;
  panels.typingId = undefined;
  field.value?.select();
  field.value?.focus();
});
onUnmounted(endRun);
</script>

<template>
  <textarea
    ref="field"
    class="field grow words"
    dir="auto"
    :aria-label="label"
    :value="value"
    @input="type"
    @keydown="endRunForShortcut"
    @blur="endRun"
  />
</template>

<style scoped>
.words {
  margin-block: 2px;
}
</style>
