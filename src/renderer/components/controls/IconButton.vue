<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string }>();
</script>

<template>
  <button class="button icon quiet small" :aria-label="label" :data-tip="label"><component :is="icon" /></button>
</template>
