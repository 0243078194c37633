<script setup lang="ts" generic="Value extends string">
import { ref } from 'vue';

const { value } = defineProps<{ label: string; value: Value; options: Readonly<Record<Value, string>> }>();
const emit = defineEmits<{ change: [Value] }>();

/** A list that was clicked gives the keyboard back once it has been chosen from. */
const wasClicked = ref(false);

function choose(event: Event): void {
  const select = event.target as HTMLSelectElement;
  const chosen = select.value as Value;
  // A choice that is refused must not stay on show.
  select.value = value;
  if (wasClicked.value) select.blur();
  emit('change', chosen);
}
</script>

<template>
  <select
    class="field"
    :aria-label="label"
    :value="value"
    @pointerdown="wasClicked = true"
    @blur="wasClicked = false"
    @change="choose"
  >
    <option v-for="(text, key) in options" :key="key" :value="key">{{ text }}</option>
  </select>
</template>
