<!-- A node's controls, all read from its effect's record. -->
<script setup lang="ts">
import { pickBy } from 'es-toolkit';
import { computed, ref } from 'vue';
import type { EffectRecord } from '@/shaders/core/effect';
import type { Holder } from '@/shared/edits/properties';
import { MAIN_INPUT, MIX_PARAM, sideInputsOf } from '@/shared/effect-spec';
import type { Param, Params } from '@/shared/params';
import type { Effect, Layer } from '@/shared/project';
import MoreToggle from '../controls/MoreToggle.vue';
import { CUSTOM_EDITORS } from '../editors';
import ParamList from '../params/ParamList.vue';
import ParamRow from '../params/ParamRow.vue';
import InputRow from './InputRow.vue';
import MaskRoleRow from './MaskRoleRow.vue';

const { layer, effect, record } = defineProps<{ layer: Layer; effect: Effect; record: EffectRecord; holder: Holder }>();
const showsMore = ref(false);

const editor = CUSTOM_EDITORS[record.type];
const mixHolder: Holder = { layerId: layer.id, part: 'effect', effectId: effect.id };
const paramsIn = (section: Param['section']) => pickBy(record.params, (param) => param.section === section) as Params;
const [mainParams, moreParams] = [paramsIn(undefined), paramsIn('more')];

const allInputs = {
  ...sideInputsOf(record),
  [MAIN_INPUT]: { label: 'Input', help: 'The picture that this node works on.' },
};
/** An effect's first side input is always on show, and the others once they are wired. */
const inputs = computed(() =>
  Object.entries(allInputs).filter(
    ([name]) => showsMore.value || name in effect.inputs || name === Object.keys(record.inputs ?? {})[0],
  ),
);
</script>

<template>
  <component :is="editor" v-if="editor" :holder="holder" :params="record.params" />
  <MaskRoleRow v-if="effect.role" :layer="layer" :effect="effect" />
  <ParamList :holder="holder" :params="mainParams" />
  <MoreToggle v-model="showsMore" />
  <ParamList v-if="showsMore" :holder="holder" :params="moreParams" />
  <ParamRow v-if="showsMore || effect.mix !== 1" :holder="mixHolder" name="mix" :param="MIX_PARAM" />
  <InputRow
    v-for="[name, { label, help }] in inputs"
    :key="name"
    :layer="layer"
    :effect="effect"
    :name="name"
    :label="label"
    :help="help"
  />
</template>
