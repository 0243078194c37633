<!-- A field that is entered with Enter or by leaving it, and abandoned with Escape. -->
<script setup lang="ts">
import { ref } from 'vue';

const { text } = defineProps<{ label: string; text: string }>();
const emit = defineEmits<{ enter: [string]; done: [] }>();
const draft = ref<string>();

function enter(): void {
  const typed = draft.value;
  draft.value = undefined;
  if (typed !== undefined && typed !== text) emit('enter', typed);
}

function leave(event: KeyboardEvent): void {
  const input = event.target as HTMLInputElement;
  if (event.key === 'Escape') {
    if (draft.value !== undefined || !input.closest('dialog')) event.preventDefault();
    draft.value = undefined;
  } else event.preventDefault();
  input.blur();
}

function finish(): void {
  enter();
  emit('done');
}
</script>

<template>
  <input
    :aria-label="label"
    :value="draft ?? text"
    autocomplete="off"
    @focus="($event.target as HTMLInputElement).select()"
    @input="draft = ($event.target as HTMLInputElement).value"
    @keydown.enter="leave"
    @keydown.escape="leave"
    @blur="finish"
  />
</template>
