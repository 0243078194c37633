<!-- What a mask is for. -->
<script setup lang="ts">
import { computed } from 'vue';
import { effectCatalog } from '@/shaders/registry';
import { setMaskRole } from '@/shared/edits/effects';
import { effectLabel } from '@/shared/effect-spec';
import type { Effect, Layer, MaskRole } from '@/shared/project';
import { isAdjustment } from '@/shared/sources';
import { useDocument } from '../../stores/document/document';
import SelectField from '../controls/SelectField.vue';

const { layer, effect } = defineProps<{ layer: Layer; effect: Effect }>();
const doc = useDocument();

const options = computed(() => {
  const masks = layer.effects.filter(({ role }) => role !== undefined);
  const nameOf = (mask: Effect) => mask.name || `${effectLabel(mask, effectCatalog)} ${masks.indexOf(mask) + 1}`;
  const leads = masks.filter(({ id, role }) => id !== effect.id && typeof role === 'string');
  const roles: [MaskRole, string][] = [
    ['cut', isAdjustment(layer) ? 'Limit the nodes above' : 'Cut the layer'],
    ['matte', 'Only give a matte'],
    ...leads.map((lead): [MaskRole, string] => [{ joins: lead.id }, `Join ${nameOf(lead)}`]),
  ];
  return Object.fromEntries(roles.map(([role, label]) => [JSON.stringify(role), label]));
});
</script>

<template>
  <div class="labelled">
    <span data-tip="A mask cuts, or only feeds its wires, or combines with another mask.">Use</span>
    <SelectField
      label="Use"
      :value="JSON.stringify(effect.role)"
      :options="options"
      @change="doc.apply('Change mask use', setMaskRole(layer.id, effect.id, JSON.parse($event)))"
    />
  </div>
</template>
