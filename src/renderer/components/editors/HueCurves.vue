<script setup lang="ts">
import { range, round } from 'es-toolkit';
import { computed, ref } from 'vue';
import { HUE_GRADIENT } from '@/shaders/effects/gradients';
import type { NumbersParam } from '@/shared/params';
import { useParams } from '../params/use-params';
import CurveGraph from './CurveGraph.vue';
import CurveTabs from './CurveTabs.vue';
import type { EditorProps } from './editor';

/** An untouched curve offers a point on each primary and secondary, so that moving one leaves the other hues alone. */
const FLAT = range(6).flatMap((sixth) => [round(sixth / 6, 3), 0.5]);

const { holder, params } = defineProps<EditorProps>();
const { values, set } = useParams<Record<string, readonly number[]>>(holder, params);
const name = ref('hue');
const param = computed(() => params[name.value] as NumbersParam);
</script>

<template>
  <CurveTabs v-model="name" :params="params" @reset="set({ [name]: [] })" />
  <CurveGraph
    class="hues"
    :points="values[name]!.length > 0 ? values[name]! : FLAT"
    :param="param"
    color="#fff"
    wraps
    @change="set({ [name]: $event })"
  >
    <div class="cover" :style="{ background: `linear-gradient(90deg, ${HUE_GRADIENT.join()})` }" />
  </CurveGraph>
</template>

<style scoped>
.hues {
  height: 140px;
}
</style>
