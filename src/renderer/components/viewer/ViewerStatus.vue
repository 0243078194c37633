<!-- Says why the picture is late, slow or soft. -->
<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed } from 'vue';
import { useAnalyses } from '../../stores/document/analyses';
import { useDocument } from '../../stores/document/document';
import { useDerived } from '../../stores/shell/derived';
import { usePlayback } from '../../stores/timeline/playback';
import { usePreview } from '../../stores/viewer/preview';

/** Only a wait that is long enough to wonder about is announced. */
const SLOW_MS = 500;

const analyses = useAnalyses();
const derived = useDerived();
const doc = useDocument();
const playback = usePlayback();
const preview = usePreview();

const isAnalysing = computed(() => analyses.running.size > 0);
const isWaiting = computed(
  () => isAnalysing.value || !(preview.isSettled || playback.isPlaying || playback.isScrubbing || doc.isInGesture),
);
const hasWaited = refDebounced(isWaiting, SLOW_MS);

const status = computed(() => {
  if (playback.isSlowed) {
    return {
      text: 'Slower than real time, with no sound',
      tip: 'The footage cannot be decoded in time, so every frame is shown as it comes. Pause for a while: Keystack then makes proxies and renders ahead.',
    };
  }
  if (preview.resolution < 0.99) {
    return {
      text: `Preview at ${Math.round(preview.resolution * 100)}%`,
      tip: 'Playback lowers the resolution to keep up. Pausing draws it in full.',
    };
  }
  if (derived.progress?.kind === 'proxies') {
    return {
      text: `Making proxies · ${Math.floor(100 * (derived.progress.share ?? 0))}%`,
      tip: 'Small copies of heavy footage, for playing and scrubbing. A paused frame and an export never use them.',
    };
  }
  if (!isWaiting.value || !hasWaited.value) return undefined;
  return { text: isAnalysing.value ? 'Looking at the picture…' : 'Drawing…' };
});
</script>

<template>
  <p v-if="status" class="floating status" :class="{ dim: !status.tip }" role="status" :data-tip="status.tip">
    {{ status.text }}
  </p>
</template>

<style scoped>
.status {
  position: absolute;
  top: 10px;
  left: 10px;
  padding: 4px 10px;
  color: var(--accent);
  font-size: 12px;

  &.dim {
    color: var(--dim);
    pointer-events: none;
  }
}
</style>
