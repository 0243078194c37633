<script setup lang="ts">
import { meanBy } from 'es-toolkit';
import { formatColor, type HexColor, type Rgb } from '@/shared/color';
import type { Holder } from '@/shared/edits/properties';
import type { ColorParam } from '@/shared/params';
import { useAnalyses } from '../../stores/document/analyses';
import ColorField from '../controls/ColorField.vue';
import PickButton from './PickButton.vue';

defineProps<{ holder: Holder; name: string; param: ColorParam; value: HexColor | null }>();
const emit = defineEmits<{ change: [HexColor] }>();
const analyses = useAnalyses();

function pick(colors: readonly Rgb[]): void {
  emit('change', formatColor([0, 1, 2].map((channel) => meanBy(colors, (color) => color[channel]!))));
}
</script>

<template>
  <div class="row grow">
    <ColorField :label="param.label" :value="value" :has-alpha="param.hasAlpha" @change="emit('change', $event)" />
    <PickButton
      :holder="holder"
      :label="`Pick ${param.label}`"
      hint="Click a colour, or drag to average an area"
      :pick="pick"
      :is-from-below="param.isFromBelow"
    />
    <button
      v-if="param.initial === null && 'effectId' in holder"
      class="button small auto"
      data-tip="Find it from this frame"
      :disabled="analyses.running.has(holder.effectId)"
      @click="analyses.refit(holder.effectId, name)"
    >
      Auto
    </button>
  </div>
</template>

<style scoped>
.auto {
  padding: 0 8px;
  background: var(--control-hover);
}
</style>
