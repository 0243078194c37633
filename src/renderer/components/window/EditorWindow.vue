<script setup lang="ts">
import { useLocalStorage, useWindowSize } from '@vueuse/core';
import { clamp } from 'es-toolkit';
import { computed } from 'vue';
import { usePanels } from '../../stores/shell/panels';
import PanelSplitter from '../controls/PanelSplitter.vue';
import DialogHost from '../dialogs/DialogHost.vue';
import InspectorPanel from '../inspector/InspectorPanel.vue';
import TimelinePanel from '../timeline/TimelinePanel.vue';
import ViewerPanel from '../viewer/ViewerPanel.vue';
import DropTarget from './DropTarget.vue';
import MenuHost from './MenuHost.vue';
import TooltipHost from './TooltipHost.vue';
import TopBar from './TopBar.vue';

/** What the other panels always leave to the viewer. */
const LEAST_VIEWER = { width: 620, height: 300 };

const panels = usePanels();
const { width, height } = useWindowSize();
const inspectorWidth = useLocalStorage('panels.inspectorWidth', 372);
const chosenHeight = useLocalStorage('panels.timelineHeight', 0);
/** Until its seam is dragged, the timeline grows with the window. */
const timelineHeight = computed({
  get: () => chosenHeight.value || Math.round(clamp(height.value * 0.27, 190, 360)),
  set: (pixels) => (chosenHeight.value = pixels),
});
const inspectorRange = computed(() => ({ min: 320, max: Math.max(320, width.value - LEAST_VIEWER.width) }));
const timelineRange = computed(() => ({ min: 110, max: Math.max(110, height.value - LEAST_VIEWER.height) }));
const within = (size: number, { min, max }: { min: number; max: number }) => `${clamp(size, min, max)}px`;
</script>

<template>
  <div class="window" @pointerdown.capture="panels.isViewerActive = false">
    <TopBar class="title" />
    <main class="viewer"><ViewerPanel /></main>
    <div class="inspector" :style="{ width: within(inspectorWidth, inspectorRange) }">
      <InspectorPanel />
      <PanelSplitter v-model="inspectorWidth" label="Node panel width" edge="left" v-bind="inspectorRange" />
    </div>
    <div class="timeline" :style="{ height: within(timelineHeight, timelineRange) }">
      <TimelinePanel />
      <PanelSplitter v-model="timelineHeight" label="Timeline height" edge="top" v-bind="timelineRange" />
    </div>
  </div>
  <DropTarget />
  <DialogHost />
  <MenuHost />
  <TooltipHost />
</template>

<style scoped>
.window {
  display: grid;
  grid-template:
    'top top' 44px
    'viewer inspector' minmax(0, 1fr)
    'timeline inspector' auto / minmax(0, 1fr) auto;
  height: 100%;

  & > * {
    position: relative;
  }
}

.title {
  grid-area: top;
  border-bottom: 1px solid var(--seam);
}

.viewer {
  grid-area: viewer;
}

.inspector {
  grid-area: inspector;
  border-left: 1px solid var(--seam);
}

.timeline {
  grid-area: timeline;
  border-top: 1px solid var(--seam);
}
</style>
