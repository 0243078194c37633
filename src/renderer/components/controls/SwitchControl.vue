<script setup lang="ts">
defineProps<{ label: string }>();
const model = defineModel<boolean>({ required: true });
</script>

<template>
  <button class="switch" role="switch" :aria-label="label" :aria-checked="model" @click="model = !model" />
</template>

<style scoped>
.switch {
  flex: none;
  width: 26px;
  height: 15px;
  border-radius: 8px;
  background: var(--control-on);
  outline-offset: 1px;

  &::after {
    content: '';
    display: block;
    width: 11px;
    height: 11px;
    margin: 2px;
    border-radius: 50%;
    background: var(--dim);
  }

  &:hover:enabled {
    filter: brightness(1.15);
  }

  &[aria-checked='true'] {
    background: var(--accent);

    &::after {
      background: var(--on-accent);
      translate: 11px;
    }
  }
}
</style>
