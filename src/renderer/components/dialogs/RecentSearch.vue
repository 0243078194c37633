<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { fileStem } from '@/shared/paths';
import { ask } from '../../bridge';
import SearchDialog from './SearchDialog.vue';

const itemFor = (path: string) => ({ label: fileStem(path), detail: path, run: () => ask('document:open', path) });
const items = computedAsync(async () => (await ask('document:recent')).map(itemFor), []);
</script>

<template>
  <SearchDialog title="Open a recent project" :items="items" />
</template>
