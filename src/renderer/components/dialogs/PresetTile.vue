<!-- The project as it would look with a preset on the selected layer. -->
<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import type { Preset } from '@/shared/project';
import { useDocument } from '../../stores/document/document';
import { useEffects } from '../../stores/document/effects';
import { useRendering } from '../../stores/viewer/rendering';
import { useSelection } from '../../stores/document/selection';
import LiveThumbnail from '../controls/LiveThumbnail.vue';

const { preset } = defineProps<{ preset: Preset }>();
const tried = useEffects().addingLook(useSelection().layer!, preset)(useDocument().shown);
const project = computedAsync(
  () =>
    useRendering()
      .engine()
      .then((engine) => engine.completeAnalyses(tried))
      .catch(() => tried),
  tried,
);
</script>

<template>
  <button class="tile">
    <LiveThumbnail :project="project" :width="172" :height="97" />
    <span class="clipped">{{ preset.name }}</span>
  </button>
</template>

<style scoped>
.tile {
  display: grid;
  grid-template-columns: 172px;
  gap: 6px;
  padding: 7px;
  border-radius: 8px;
  text-align: left;

  & .thumbnail:has(.blank)::after {
    content: 'Drawing…';
    color: var(--faint);
    font-size: 12px;
  }

  &:hover {
    background: var(--control-hover);
  }
}
</style>
