<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue';
import { BUILT_IN_PRESETS } from '@/shaders/presets';
import { copyEffects } from '@/shared/edits/copies';
import { addEffects } from '@/shared/edits/effects';
import { PRESET_EXTENSION } from '@/shared/format/preset-file';
import type { Preset } from '@/shared/project';
import { ask } from '../../bridge';
import { useDocument } from '../../stores/document';
import { useEffects } from '../../stores/effects';
import { useImporting } from '../../stores/importing';
import { usePanels } from '../../stores/panels';
import { useSelection } from '../../stores/selection';
import LiveThumbnail from '../controls/LiveThumbnail.vue';
import ModalDialog from './ModalDialog.vue';

const doc = useDocument();
const effects = useEffects();
const importing = useImporting();
const panels = usePanels();
const selection = useSelection();
const saved = shallowRef<{ presets: Preset[]; problems: string[] }>({ presets: [], problems: [] });

/** Each thumbnail is the project as it would look with the preset on the selected layer. */
const tried = (presets: readonly Preset[]) =>
  presets.map((preset) => ({
    preset,
    project: addEffects(selection.layer!.id, copyEffects(preset.effects))(doc.shown),
  }));

const shelves = computed(() => ({ 'Your presets': tried(saved.value.presets), 'Built in': tried(BUILT_IN_PRESETS) }));

function apply({ name, effects: added }: Preset): void {
  panels.dialog = undefined;
  effects.addToSelected(`Apply ${name}`, added);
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
        <button v-for="({ preset, project }, index) in items" :key="index" @click="apply(preset)">
          <LiveThumbnail :project="project" :width="172" :height="97" />
          <span class="clipped">{{ preset.name }}</span>
        </button>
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

  & button {
    display: grid;
    grid-template-columns: 172px;
    gap: 6px;
    padding: 7px;
    border-radius: 8px;
    text-align: left;

    &:hover {
      background: var(--control-hover);
    }
  }
}
</style>
