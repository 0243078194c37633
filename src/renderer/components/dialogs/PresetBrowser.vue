<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue';
import { BUILT_IN_PRESETS } from '@/shaders/presets';
import { PRESET_EXTENSION } from '@/shared/format/preset-file';
import type { Preset } from '@/shared/project';
import { ask } from '../../bridge';
import { useEffects } from '../../stores/document/effects';
import { useImporting } from '../../stores/document/importing';
import { usePanels } from '../../stores/shell/panels';
import ModalDialog from './ModalDialog.vue';
import PresetTile from './PresetTile.vue';

const effects = useEffects();
const importing = useImporting();
const panels = usePanels();
const saved = shallowRef<{ presets: Preset[]; problems: string[] }>({ presets: [], problems: [] });

const shelves = computed(() => ({ 'Your presets': saved.value.presets, 'Built in': BUILT_IN_PRESETS }));

function apply(preset: Preset): void {
  panels.dialog = undefined;
  effects.addToSelected(`Apply ${preset.name}`, preset);
}

async function openFile(): Promise<void> {
  const paths = await ask('files:pick', { title: 'Apply a preset', kind: 'file', extensions: [PRESET_EXTENSION] });
  if (paths.length > 0) panels.dialog = undefined;
  await importing.importPaths(paths);
}

onMounted(async () => (saved.value = await ask('preset:list')));
</script>

<template>
  <ModalDialog title="Presets" :width="780">
    <template v-for="(items, title) in shelves" :key="title">
      <h3 v-if="items.length > 0" class="heading">{{ title }}</h3>
      <div class="shelf">
        <PresetTile v-for="(preset, index) in items" :key="index" :preset="preset" @click="apply(preset)" />
      </div>
    </template>
    <p v-for="problem in saved.problems" :key="problem" class="bad">{{ problem }}</p>
    <template #footer><button class="button" @click="openFile">Open a preset file…</button></template>
  </ModalDialog>
</template>

<style scoped>
.shelf {
  display: flex;
  flex-wrap: wrap;
  margin: 4px -6px 8px;
}
</style>
