<!-- One input of a node: a port to drag from, and a list that does the same by keyboard. -->
<script setup lang="ts">
import { computed } from 'vue';
import { effectCatalog } from '@/shaders/registry';
import { effectLabel, MAIN_INPUT } from '@/shared/effect-spec';
import { SOURCE_NODE, type Effect, type Layer } from '@/shared/project';
import { canTakeFrom, layersOnWire, lostName } from '@/shared/wiring';
import { useDocument } from '../../stores/document/document';
import { useEffects } from '../../stores/document/effects';
import SelectField from '../controls/SelectField.vue';
import { useWiring } from './wiring';

const { layer, effect, name } = defineProps<{
  layer: Layer;
  effect: Effect;
  name: string;
  label: string;
  help: string;
}>();
const doc = useDocument();
const effects = useEffects();
const wiring = useWiring();

const wire = computed(() => effect.inputs[name]);
const lost = computed(() => wire.value?.lost);
/** A layer that was split goes by its first piece that is left. */
const chosen = computed(() => {
  if (!wire.value || lost.value !== undefined || 'node' in wire.value) return JSON.stringify(wire.value) ?? '';
  return JSON.stringify({ layer: layersOnWire(wire.value).find((id) => doc.layers.has(id)) });
});

const options = computed((): Record<string, string> => {
  const isSide = name !== MAIN_INPUT;
  const nodes = layer.effects.filter(({ id }) => canTakeFrom(layer.effects, effect.id, name, id));
  const layers = isSide ? [...doc.layers.values()].filter(({ id }) => id !== layer.id).reverse() : [];
  return Object.fromEntries([
    ...(lost.value === undefined ? [] : [[chosen.value, `Broken: ${lostName(lost.value, effectCatalog)}`]]),
    ['', isSide ? 'None' : 'The node above'],
    [JSON.stringify({ node: SOURCE_NODE }), 'Source'],
    ...nodes.map((each) => [JSON.stringify({ node: each.id }), effectLabel(each, effectCatalog)]),
    ...layers.map((each) => [JSON.stringify({ layer: each.id }), `Layer: ${each.name}`]),
  ]);
});
</script>

<template>
  <div class="labelled input" :class="{ open: wiring.loose }" :data-input="name">
    <i
      class="port"
      :class="{ wired: wire, broken: lost !== undefined }"
      data-tip="Drag to a node above, or to a layer"
      @pointerdown.stop="wiring.dragFromInput($event, effect.id, name)"
    />
    <span class="clipped" :data-tip="help">{{ label }}</span>
    <SelectField
      :label="label"
      :class="{ bad: lost !== undefined }"
      :value="chosen"
      :options="options"
      @change="effects.wire(layer, effect.id, name, $event ? JSON.parse($event) : undefined)"
    />
  </div>
</template>

<style scoped>
.input {
  position: relative;
  margin-left: -10px;
  padding: 0 20px 0 10px;

  & span {
    color: var(--wire);
  }

  & select:not(:hover, :focus) {
    background-color: transparent;
    box-shadow: none;
    color: var(--dim);
  }

  &.open {
    background: #6db3e412;
  }
}

.port.broken {
  border-color: var(--bad);
  background: none;
}
</style>
