<script setup lang="ts">
import { computed } from 'vue';
import { useCommands } from '../../commands';
import { BACKDROPS, CHANNELS, useViewer } from '../../stores/viewer/viewer';
import { useViewport } from '../../stores/viewer/viewport';
import CommandButton from '../controls/CommandButton.vue';
import MenuButton from '../controls/MenuButton.vue';
import SegmentedControl from '../controls/SegmentedControl.vue';

const ZOOMS = [0.25, 0.5, 2, 4, 8, 16];

const commands = useCommands();
const viewer = useViewer();
const viewport = useViewport();
const views = computed(() => Object.fromEntries(viewer.views.map((view) => [view, view])));

const choices = <Name extends 'channel' | 'backdrop'>(name: Name, labels: Record<(typeof viewer)[Name], string>) => [
  Object.entries<string>(labels).map(([value, label]) => ({
    label,
    isChecked: () => viewer[name] === value,
    run: () => Object.assign(viewer, { [name]: value }),
  })),
];

const zooms = () => [
  ...commands.sectionsOf(['view.fit', 'view.actual']),
  ZOOMS.map((zoom) => ({ label: `${zoom * 100}%`, run: () => viewport.zoomTo(zoom) })),
];
</script>

<template>
  <div class="row bar" role="toolbar" aria-label="Viewer">
    <SegmentedControl v-model="viewer.view" label="View" :options="views" />
    <CommandButton id="view.wipe" class="wipe">Wipe</CommandButton>
    <MenuButton :sections="() => choices('backdrop', BACKDROPS)">Backdrop</MenuButton>
    <MenuButton aria-label="Channel" :sections="() => choices('channel', CHANNELS)">
      {{ viewer.channel === 'color' ? 'RGB' : CHANNELS[viewer.channel] }}
    </MenuButton>
    <CommandButton id="view.scopes" label="Histogram, waveform and vectorscope">Scopes</CommandButton>
    <CommandButton id="view.variants" class="variants" label="Named sets of effect values, side by side"
      >Variants</CommandButton
    >
    <MenuButton class="figures zoom" aria-label="Zoom" :sections="zooms">
      {{ viewport.isFitted ? 'Fit' : '' }} {{ Math.round(viewport.zoom * 100) }}%
    </MenuButton>
  </div>
</template>

<style scoped>
.bar {
  flex: none;
  height: 40px;
  padding: 0 10px;
  overflow: clip;
  container-type: inline-size;
}

.zoom {
  margin-left: auto;
}

/* A key adds views of its own. What makes way for them is in the View menu too. */
@container (width < 820px) {
  .variants {
    display: none;
  }
}

@container (width < 740px) {
  .wipe {
    display: none;
  }

  .bar :deep(.button) {
    padding-inline: 5px;
  }
}
</style>
