<script setup lang="ts">
import ParamRow from '../params/ParamRow.vue';
import { useParams } from '../params/use-params';
import type { EditorProps } from './editor';

const { holder, params } = defineProps<EditorProps>();
const { values } = useParams(holder, params);
</script>

<template>
  <ParamRow v-if="values.shape === 'path'" :holder="holder" name="path" :param="params.path!"
    >Edit it in the viewer</ParamRow
  >
</template>
