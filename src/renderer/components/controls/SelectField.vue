<script setup lang="ts" generic="Value extends string">
const { value } = defineProps<{ label: string; value: Value; options: Readonly<Record<Value, string>> }>();
const emit = defineEmits<{ change: [Value] }>();

function choose(event: Event): void {
  const select = event.target as HTMLSelectElement;
  const chosen = select.value as Value;
  // A choice that is refused must not stay on show.
  select.value = value;
  emit('change', chosen);
}
</script>

<template>
  <select class="field" :aria-label="label" :value="value" @change="choose">
    <option v-for="(text, key) in options" :key="key" :value="key">{{ text }}</option>
  </select>
</template>
