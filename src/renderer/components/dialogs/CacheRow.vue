<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { ask } from '../../bridge';
import { useDerived } from '../../stores/shell/derived';

const derived = useDerived();
const usage = computedAsync(() => (void derived.clearings, ask('cache:usage')));

const describe = (bytes: number) => (bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`);
</script>

<template>
  <div class="labelled">
    <span data-tip="Proxies and rendered frames, for all projects. Clearing it changes no result.">Cache</span>
    <div class="row">
      <span class="grow dim" role="status" :data-tip="usage?.folder">
        {{ usage && `${describe(usage.bytes)} of ${describe(usage.mostBytes)}` }}
      </span>
      <button class="button" :disabled="!usage?.bytes" @click="derived.clearCache">Clear cache</button>
    </div>
  </div>
</template>
