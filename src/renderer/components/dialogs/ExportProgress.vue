<script setup lang="ts">
import type { ExportProgress } from '@/shared/export';
import { formatLength } from '@/shared/timecode';

defineProps<{ progress: ExportProgress }>();
</script>

<template>
  <progress :value="progress.fraction" aria-label="Export progress" />
  <p class="row figures">
    <span class="grow">{{ Math.floor(progress.fraction * 100) }}%</span>
    <span class="dim">
      {{
        progress.secondsLeft === undefined
          ? 'Starting…'
          : `About ${formatLength(Math.max(1, progress.secondsLeft))} left`
      }}
    </span>
  </p>
</template>

<style scoped>
progress {
  display: block;
  width: 100%;
  height: 6px;
  margin: 6px 0 10px;
  overflow: hidden;
  border-radius: 3px;
  appearance: none;

  &::-webkit-progress-bar {
    background: var(--control-on);
  }

  &::-webkit-progress-value {
    background: var(--accent);
  }
}
</style>
