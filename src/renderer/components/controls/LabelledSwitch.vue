<script setup lang="ts">
import SwitchControl from './SwitchControl.vue';

defineProps<{ label: string }>();
const model = defineModel<boolean>({ required: true });
</script>

<template>
  <label class="row">
    <SwitchControl v-model="model" :label="label" /><slot>{{ label }}</slot>
  </label>
</template>

<style scoped>
label {
  gap: 10px;
  height: 26px;
  cursor: pointer;
}
</style>
