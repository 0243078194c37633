<script setup lang="ts">
import { useId } from 'vue';
import { LIMITS } from '@/shared/limits';
import type { Rate } from '@/shared/time';
import { formatRate, readTypedRate } from '@/shared/timecode';
import TypedField from './TypedField.vue';

const COMMON_RATES = ['12', '23.976', '24', '25', '29.97', '30', '50', '59.94', '60'];

defineProps<{ value: Rate }>();
const emit = defineEmits<{ change: [Rate] }>();
const listId = useId();

function enter(typed: string, explain: (message: string) => void): void {
  const rate = readTypedRate(typed);
  if (rate) emit('change', rate);
  else explain(`Type a rate such as 25 or 29.97, up to ${LIMITS.framesPerSecond}.`);
}
</script>

<template>
  <span class="row">
    <TypedField class="field rate" label="Frame rate" :list="listId" :text="formatRate(value)" @enter="enter" />
    <span class="dim">fps</span>
    <datalist :id="listId"><option v-for="rate in COMMON_RATES" :key="rate" :value="rate" /></datalist>
  </span>
</template>

<style scoped>
.rate {
  width: 84px;
}
</style>
