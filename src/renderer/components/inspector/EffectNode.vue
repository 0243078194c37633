<script setup lang="ts">
import { ChevronDown, ChevronRight, Eye } from '@lucide/vue';
import { upperFirst } from 'es-toolkit';
import { computed } from 'vue';
import { effectCatalog } from '@/shaders/registry';
import { updateEffect } from '@/shared/edits/edit';
import type { Holder } from '@/shared/edits/properties';
import { effectLabel, MAIN_INPUT } from '@/shared/effect-spec';
import type { Effect, Layer } from '@/shared/project';
import { describeBrokenWire } from '@/shared/wiring';
import { useCommands } from '../../commands';
import { useAnalyses } from '../../stores/document/analyses';
import { useDocument } from '../../stores/document/document';
import { usePanels } from '../../stores/shell/panels';
import { usePreview } from '../../stores/viewer/preview';
import { useSelection } from '../../stores/document/selection';
import { useViewer } from '../../stores/viewer/viewer';
import IconButton from '../controls/IconButton.vue';
import NameLabel from '../controls/NameLabel.vue';
import SwitchControl from '../controls/SwitchControl.vue';
import { useParams } from '../params/use-params';
import EffectControls from './EffectControls.vue';
import NodeCard from './NodeCard.vue';
import { summaryOf } from './summary';

const { layer, effect } = defineProps<{ layer: Layer; effect: Effect }>();
defineEmits<{ press: [PointerEvent] }>();
const analyses = useAnalyses();
const commands = useCommands();
const doc = useDocument();
const panels = usePanels();
const preview = usePreview();
const selection = useSelection();
const viewer = useViewer();

const record = effectCatalog.get(effect.type);
const holder: Holder = { layerId: layer.id, part: 'params', effectId: effect.id };
const { values } = useParams(holder, record?.params ?? {});
const label = computed(() => effectLabel(effect, effectCatalog));
const isViewed = computed(() => viewer.viewedNode?.id === effect.id);
const isAnalysing = computed(() => analyses.running.has(effect.id));

const summary = computed(() => {
  if (!record) return 'Kept as it is';
  return !effect.enabled
    ? 'Bypassed'
    : isAnalysing.value
      ? 'Looking at the picture…'
      : summaryOf(record, values.value, effect.params);
});
const problem = computed(() => {
  if (!effect.enabled || isAnalysing.value) return undefined;
  return (
    describeBrokenWire(effect, effectCatalog) ??
    preview.problems.get(effect.id) ??
    upperFirst(record?.analysis?.notice?.(values.value) ?? '')
  );
});

const update = (step: string, fields: Partial<Effect>) => doc.apply(step, updateEffect(effect.id, fields));
const toggleCollapsed = () => update('Collapse node', { collapsed: !effect.collapsed });
const select = () => selection.selectNode(effect.id);

const menu = commands.sectionsOf(
  ['node.view', 'node.bypass', 'node.reset', 'edit.rename'],
  ['edit.copy', 'edit.duplicate', 'edit.delete'],
  ['node.moveUp', 'node.moveDown'],
);
</script>

<template>
  <NodeCard
    :class="{ bypassed: !effect.enabled, rewired: effect.inputs[MAIN_INPUT] }"
    :label="label"
    :summary="summary"
    :problem="problem"
    :node-id="effect.id"
    :stage="{ layerId: layer.id, nodeId: effect.id }"
    :is-selected="selection.nodeId === effect.id"
    :aria-busy="isAnalysing"
    @press="$emit('press', $event)"
    @pointerdown.capture="select"
    @focusin="select"
    @contextmenu="panels.openMenu($event, menu)"
  >
    <template #name
      ><NameLabel :id="effect.id" :name="label" @rename="update('Rename node', { name: $event })"
    /></template>
    <template #actions>
      <IconButton
        class="shy"
        :icon="Eye"
        label="View this node"
        :aria-pressed="isViewed"
        @click="viewer.toggleViewedNode(effect.id)"
      />
      <IconButton
        class="shy"
        :icon="effect.collapsed ? ChevronRight : ChevronDown"
        :label="effect.collapsed ? 'Expand' : 'Collapse'"
        @click="toggleCollapsed"
      />
      <SwitchControl
        class="enabled"
        label="Enabled"
        :model-value="effect.enabled"
        @update:model-value="update('Bypass node', { enabled: $event })"
      />
    </template>
    <template v-if="record && !effect.collapsed" #default>
      <EffectControls :layer="layer" :effect="effect" :record="record" :holder="holder" />
    </template>
  </NodeCard>
</template>

<style scoped>
.card:not(:hover, :focus-within, .selected) .shy:not([aria-pressed='true']) {
  width: 0;
  opacity: 0;
}

.enabled {
  margin-left: 4px;
}

.bypassed :deep(:is(.body, .titles, .thumbnail)) {
  opacity: 0.5;
}
</style>
