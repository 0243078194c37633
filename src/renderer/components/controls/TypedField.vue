<!-- A field that is entered with Enter or by leaving it, and abandoned with Escape. -->
<script setup lang="ts">
import { ref } from 'vue';
import { showFieldMessage } from './field-message';

defineProps<{ label: string; text: string }>();
/** `explain` says beside the field why the text was not taken as typed. */
const emit = defineEmits<{ enter: [typed: string, explain: (message: string) => void]; done: [] }>();
const draft = ref<string>();

function enter(input: HTMLElement): void {
  const typed = draft.value;
  draft.value = undefined;
  if (typed !== undefined) emit('enter', typed, (message) => showFieldMessage(input, message));
}

function leave(event: KeyboardEvent): void {
  const input = event.target as HTMLInputElement;
  if (event.key === 'Escape') {
    if (draft.value !== undefined || !input.closest('dialog')) event.preventDefault();
    draft.value = undefined;
  } else event.preventDefault();
  input.blur();
}

function finish(event: FocusEvent): void {
  enter(event.target as HTMLElement);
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
