<script setup lang="ts">
import { effectItems } from './effect-items';
import SearchDialog from './SearchDialog.vue';

const items = effectItems();
</script>

<template>
  <SearchDialog title="Add an effect" :items="items" />
</template>
