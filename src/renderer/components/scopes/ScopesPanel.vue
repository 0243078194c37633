<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { SCOPES, useScopes } from '../../stores/viewer/scopes';
import SegmentedControl from '../controls/SegmentedControl.vue';
import ScopePlot from './ScopePlot.vue';

const GAP = 8;

const scopes = useScopes();
const { width, height } = useElementSize(useTemplateRef('room'));

/** Where there is room for two, one shows colour and the other levels. */
const kinds = computed(() =>
  height.value < 1.6 * width.value
    ? [scopes.kind]
    : ([scopes.kind, scopes.kind === 'vectors' ? 'waveform' : 'vectors'] as const),
);
const side = computed(() => `${Math.min(width.value, (height.value + GAP) / kinds.value.length - GAP)}px`);
</script>

<template>
  <section class="scopes" aria-label="Scopes">
    <SegmentedControl v-model="scopes.kind" label="Scope" :options="SCOPES" />
    <div ref="room" class="room" :style="{ gap: `${GAP}px` }">
      <template v-if="scopes.pixels">
        <ScopePlot
          v-for="kind in kinds"
          :key="kind"
          :kind="kind"
          :pixels="scopes.pixels"
          :style="{ width: side, height: side }"
        />
      </template>
    </div>
  </section>
</template>

<style scoped>
.scopes {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 10px;
  padding: 10px;
  border-left: 1px solid var(--seam);
  font-size: 12px;

  & :deep(.button) {
    padding: 0 7px;
  }
}

.room {
  display: grid;
  flex: 1;
  place-content: start center;
  contain: size;
}
</style>
