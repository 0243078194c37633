<!-- One parameter: its label, the control for its kind, and its keyframe button. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Holder } from '@/shared/edits/properties';
import type { Point } from '@/shared/geometry';
import { acceptedRange, canAnimate, type NumberParam, type Param, type ParamValue } from '@/shared/params';
import NumberField from '../controls/NumberField.vue';
import SelectField from '../controls/SelectField.vue';
import SliderControl from '../controls/SliderControl.vue';
import SwitchControl from '../controls/SwitchControl.vue';
import TypedField from '../controls/TypedField.vue';
import ColorControl from './ColorControl.vue';
import FileControl from './FileControl.vue';
import FontControl from './FontControl.vue';
import KeyButton from './KeyButton.vue';
import PointControl from './PointControl.vue';
import { useParams } from './use-params';
import WordsControl from './WordsControl.vue';

const { holder, name, param } = defineProps<{ holder: Holder; name: string; param: Param }>();
const { values, set } = useParams(
  () => holder,
  () => ({ [name]: param }),
);

const value = computed(() => values.value[name]);
const asNumber = computed(() => value.value as number);
const asText = computed(() => value.value as string);
const asPoint = computed(() => value.value as Point);

/** A round number that gives a slider at least a hundred places. */
function stepOf({ min, max, integer, unit }: NumberParam): number {
  if (integer) return 1;
  const step = 10 ** Math.floor(Math.log10((max - min) / 100));
  return unit === '%' ? Math.min(0.01, step) : Math.min(1, step);
}

function change(wanted: ParamValue): void {
  set({ [name]: param.kind === 'number' && param.integer ? Math.round(wanted as number) : wanted });
}
</script>

<template>
  <div class="labelled">
    <span class="clipped" :data-tip="`${param.help} Double-click to reset.`" @dblclick="change(param.initial)">{{
      param.label
    }}</span>
    <div class="row controls">
      <template v-if="param.kind === 'number'">
        <SliderControl
          class="grow"
          :label="param.label"
          :value="asNumber"
          :min="param.min"
          :max="param.max"
          :step="stepOf(param)"
          :gradient="param.gradient"
          @change="change"
        />
        <NumberField
          :label="param.label"
          :value="asNumber"
          :unit="param.unit"
          :is-whole="param.integer"
          :step="stepOf(param)"
          :range="acceptedRange(param)"
          @change="change"
        />
      </template>
      <SwitchControl
        v-else-if="param.kind === 'toggle'"
        :label="param.label"
        :model-value="value === true"
        @update:model-value="change"
      />
      <SelectField
        v-else-if="param.kind === 'choice'"
        class="grow"
        :label="param.label"
        :value="asText"
        :options="param.options"
        @change="change"
      />
      <ColorControl
        v-else-if="param.kind === 'color'"
        :holder="holder"
        :name="name"
        :param="param"
        :value="asText"
        @change="change"
      />
      <PointControl v-else-if="param.kind === 'point'" :param="param" :value="asPoint" @change="change" />
      <FileControl v-else-if="param.kind === 'file'" :param="param" :value="asText" @change="change" />
      <template v-else-if="param.kind === 'text'">
        <FontControl v-if="param.editor === 'font'" :label="param.label" :value="asText" @change="change" />
        <WordsControl
          v-else-if="param.editor"
          :layer-id="holder.layerId"
          :label="param.label"
          :value="asText"
          @change="change"
        />
        <TypedField v-else class="field grow" :label="param.label" :text="asText" @enter="change" />
      </template>
      <span v-else class="grow dim clipped"><slot /></span>
      <KeyButton v-if="canAnimate(param)" :holder="holder" :name="name" :param="param" />
    </div>
  </div>
</template>

<style scoped>
.controls {
  gap: 2px;

  &:not(:has(.key)) {
    padding-right: 20px;
  }
}
</style>
