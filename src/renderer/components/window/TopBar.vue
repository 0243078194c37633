<script setup lang="ts">
import { Circle, Crop, LoaderCircle, MousePointer2, PenTool, Redo2, Search, Square, Type, Undo2 } from '@lucide/vue';
import { formatRate } from '@/shared/timecode';
import { useDocument } from '../../stores/document/document';
import { useExporting } from '../../stores/shell/exporting';
import { useImporting } from '../../stores/document/importing';
import { usePanels } from '../../stores/shell/panels';
import CommandButton from '../controls/CommandButton.vue';
import SegmentedControl from '../controls/SegmentedControl.vue';

const TOOLS = [
  { id: 'tool.move', icon: MousePointer2, text: 'Move' },
  { id: 'tool.crop', icon: Crop, text: 'Crop' },
  { id: 'tool.rectangle', icon: Square, text: 'Box' },
  { id: 'tool.ellipse', icon: Circle, text: 'Ellipse' },
  { id: 'tool.path', icon: PenTool, text: 'Pen' },
  { id: 'tool.text', icon: Type, text: 'Text' },
] as const;

const doc = useDocument();
const exporting = useExporting();
const importing = useImporting();
const panels = usePanels();
</script>

<template>
  <header class="bar">
    <div class="row">
      <h1 class="clipped name">{{ doc.name }}</h1>
      <button class="dim clipped facts" data-tip="Project settings" @click="panels.dialog = 'settings'">
        {{ doc.project.width }} × {{ doc.project.height }} · {{ formatRate(doc.project.fps) }} fps
        <template v-if="doc.isEdited || doc.path">· {{ doc.isEdited ? 'Edited' : 'Saved' }}</template>
      </button>
      <span v-if="importing.pending" class="row dim" role="status"><LoaderCircle class="spinner" />Importing…</span>
    </div>
    <SegmentedControl label="Tools">
      <CommandButton v-for="{ id, icon, text } in TOOLS" :id="id" :key="id" :icon="icon" :aria-label="text">
        <span class="tool-name">{{ text }}</span>
      </CommandButton>
    </SegmentedControl>
    <div class="row end">
      <CommandButton id="edit.undo" :icon="Undo2" :label="doc.undoLabel && `Undo ${doc.undoLabel}`" />
      <CommandButton id="edit.redo" :icon="Redo2" :label="doc.redoLabel && `Redo ${doc.redoLabel}`" />
      <CommandButton id="help.search" :icon="Search" shows-keys>Commands</CommandButton>
      <CommandButton id="file.export" class="primary figures">
        {{ exporting.progress ? `Exporting ${Math.floor(exporting.progress.fraction * 100)}%` : 'Export…' }}
      </CommandButton>
    </div>
  </header>
</template>

<style scoped>
.bar {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(max-content, 1fr);
  align-items: center;
  gap: 12px;
  padding: 0 14px;
}

.name {
  font-size: 14px;
  font-weight: 600;
}

.facts {
  flex-shrink: 4;
  padding: 4px;

  &:hover {
    color: var(--text);
  }
}

.end {
  justify-content: end;
}

.spinner {
  animation: spin 1s steps(12) infinite;
}

@keyframes spin {
  to {
    rotate: 1turn;
  }
}

@media (width < 1200px) {
  .tool-name {
    display: none;
  }
}
</style>
