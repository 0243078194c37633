<script setup lang="ts">
import { ref } from 'vue';
import type { NumbersParam } from '@/shared/params';
import { useParams } from '../params/use-params';
import HistogramPlot from '../scopes/HistogramPlot.vue';
import CurveGraph from './CurveGraph.vue';
import CurveTabs from './CurveTabs.vue';
import { useNodeInput, type EditorProps } from './editor';

const COLORS: Record<string, string> = { master: '#fff', red: '#ff6b60', green: '#5fd67a', blue: '#6b9bff' };

const { holder, params } = defineProps<EditorProps>();
const { values, set } = useParams<Record<string, readonly number[]>>(holder, params);
const input = useNodeInput(holder);
const name = ref('master');
const paramOf = () => params[name.value] as NumbersParam;
</script>

<template>
  <CurveTabs v-model="name" :params="params" @reset="set({ [name]: paramOf().initial })" />
  <CurveGraph
    class="tones"
    :points="values[name]!"
    :param="paramOf()"
    :color="COLORS[name]!"
    @change="set({ [name]: $event })"
  >
    <HistogramPlot v-if="input" :pixels="input" />
  </CurveGraph>
</template>

<style scoped>
.tones {
  height: 200px;
}
</style>
