<script setup lang="ts">
import type { Holder } from '@/shared/edits/properties';
import type { Params } from '@/shared/params';
import ParamRow from './ParamRow.vue';

defineProps<{ holder: Holder; params: Params }>();
</script>

<template>
  <ParamRow v-for="(param, name) in params" :key="name" :holder="holder" :name="name" :param="param" />
</template>
