<script setup lang="ts">
import { Ellipsis, Lock, Plus } from '@lucide/vue';
import { watch } from 'vue';
import { useCommands } from '../../commands';
import { useDocument } from '../../stores/document/document';
import { usePanels } from '../../stores/shell/panels';
import { useSelection } from '../../stores/document/selection';
import CommandButton from '../controls/CommandButton.vue';
import IconButton from '../controls/IconButton.vue';
import SegmentedControl from '../controls/SegmentedControl.vue';
import LayerPanel from './LayerPanel.vue';
import NodePanel from './NodePanel.vue';

const commands = useCommands();
const doc = useDocument();
const panels = usePanels();
const selection = useSelection();

const menu = commands.sectionsOf(
  ['node.presets', 'node.savePreset'],
  ['node.copyAll', 'edit.paste'],
  ['node.exportCube', 'node.exportUnity', 'node.exportGodot'],
);

// A node that is out of sight must not keep the viewer's grips, or take a Delete.
watch(
  () => panels.inspectorTab,
  (tab) => tab === 'layer' && selection.effect && selection.selectNode(undefined),
);
</script>

<template>
  <aside class="panel" aria-label="Node panel">
    <header class="row">
      <SegmentedControl v-model="panels.inspectorTab" label="Panel" :options="{ effects: 'Effects', layer: 'Layer' }" />
      <span class="grow dim clipped" :data-tip="selection.layer?.name">{{ selection.layer?.name }}</span>
      <IconButton :icon="Ellipsis" label="Presets and looks" @click="panels.openMenu($event, menu)" />
      <CommandButton id="node.add" :icon="Plus" shows-keys>Add</CommandButton>
    </header>
    <p v-if="!selection.layer" class="dim hint">
      {{ doc.isEmpty ? 'A layer’s effects will show here, as nodes.' : 'Select a layer to see its effects.' }}
    </p>
    <div
      v-else
      :key="selection.layer.id"
      class="content"
      @contextmenu="panels.openMenu($event, [[commands.get('node.add')], ...menu])"
    >
      <p v-if="!selection.isEditable" class="row dim locked">
        <Lock />{{ selection.layer.locked ? 'This layer' : 'Its group' }} is locked.
      </p>
      <p v-if="doc.variant" class="row locked variant">Effect values go to the variant “{{ doc.variant.name }}”.</p>
      <fieldset :disabled="!selection.isEditable" :inert="!selection.isEditable">
        <NodePanel v-if="panels.inspectorTab === 'effects'" :layer="selection.layer" />
        <LayerPanel v-else :layer="selection.layer" />
      </fieldset>
    </div>
  </aside>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  height: 100%;
}

header {
  flex: none;
  gap: 8px;
  height: 46px;
  padding: 0 14px;
}

.content {
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
  scrollbar-gutter: stable;
}

.hint {
  margin: auto;
  padding: 0 40px 120px;
  text-align: center;
}

.locked {
  padding: 0 14px 10px;
  overflow-wrap: anywhere;
}

.variant {
  color: var(--accent);
}
</style>
