<script setup lang="ts" generic="Value extends string">
defineProps<{ label: string; options?: Readonly<Record<Value, string>>; modelValue?: Value }>();
/** Also for the segment that is chosen already, which `defineModel` would keep quiet about. */
const emit = defineEmits<{ 'update:modelValue': [Value] }>();
</script>

<template>
  <div class="segments" role="group" :aria-label="label">
    <button
      v-for="(text, value) in options"
      :key="value"
      class="button"
      :aria-pressed="value === modelValue"
      @click="emit('update:modelValue', value as Value)"
    >
      {{ text }}
    </button>
    <slot />
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
  flex: none;
  border-radius: var(--radius);
  background: #242428;
}

.segments > :deep(.button:not([aria-pressed='true'], :hover)) {
  background: none;
  color: #c3c3c9;
}
</style>
