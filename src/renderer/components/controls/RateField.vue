<script setup lang="ts">
import { useId } from 'vue';
import { nearestRate, readRate, type Rate } from '@/shared/time';
import { formatRate } from '@/shared/timecode';
import TypedField from './TypedField.vue';

const COMMON_RATES = ['12', '23.976', '24', '25', '29.97', '30', '50', '59.94', '60'];

defineProps<{ value: Rate }>();
const emit = defineEmits<{ change: [Rate] }>();
const listId = useId();

/** 29.97 stands for 30000/1001. */
function enter(typed: string): void {
  const rate = readRate(typed.trim().replace(',', '.'));
  if (rate) emit('change', typeof rate === 'number' ? nearestRate(rate) : rate);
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
