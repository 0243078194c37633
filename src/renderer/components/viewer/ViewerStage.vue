<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { computed, onMounted, useTemplateRef } from 'vue';
import { effectCatalog } from '@/shaders/registry';
import { effectLabel } from '@/shared/effect-spec';
import { isMask } from '@/shared/masks';
import { useCommands } from '../../commands';
import { useEyedropper } from '../../stores/viewer/eyedropper';
import { useLayers } from '../../stores/document/layers';
import { usePanels } from '../../stores/shell/panels';
import { usePreview } from '../../stores/viewer/preview';
import { useRendering } from '../../stores/viewer/rendering';
import { useSelection } from '../../stores/document/selection';
import { useThumbnails } from '../../stores/viewer/thumbnails';
import { useViewer } from '../../stores/viewer/viewer';
import { useViewport } from '../../stores/viewer/viewport';
import { drag, pointIn } from '../drag';
import CropOverlay from './CropOverlay.vue';
import EyedropperOverlay from './EyedropperOverlay.vue';
import { layerUnder } from './layer-under';
import MaskOverlay from './masks/MaskOverlay.vue';
import MaskTool from './masks/MaskTool.vue';
import PixelReadout from './PixelReadout.vue';
import { canvasPoint } from './spaces';
import TransformOverlay from './TransformOverlay.vue';
import ViewerStatus from './ViewerStatus.vue';
import WipeHandle from './WipeHandle.vue';

const TOOL_HINTS = {
  move: undefined,
  crop: 'Drag an edge to crop the layer',
  rectangle: 'Drag around what to keep, or with Alt around what to remove',
  ellipse: 'Drag around what to keep, or with Alt around what to remove',
  path: 'Click for a corner and drag for a curve. Close on the first point, or with Enter',
  text: 'Click where the text should go',
};

const eyedropper = useEyedropper();
const layers = useLayers();
const panels = usePanels();
const preview = usePreview();
const rendering = useRendering();
const selection = useSelection();
const thumbnails = useThumbnails();
const viewer = useViewer();
const viewport = useViewport();
const stage = useTemplateRef('stage');
const menu = useCommands().sectionsOf(
  ['layer.fit', 'layer.fill', 'layer.flipX', 'layer.flipY', 'layer.resetTransform'],
  ['layer.raise', 'layer.lower'],
  ['view.fit', 'view.actual', 'view.snap'],
);

const hint = computed(() => {
  const needsLayer = !['move', 'text'].includes(viewer.tool) && !selection.isEditable;
  const viewed = viewer.viewedNode && `Viewing ${effectLabel(viewer.viewedNode, effectCatalog)}`;
  return eyedropper.request?.hint ?? (needsLayer ? 'Click an unlocked layer first' : TOOL_HINTS[viewer.tool]) ?? viewed;
});

/** A mouse wheel or a pinch zooms. Two fingers on a trackpad pan. */
function onWheel(event: WheelEvent): void {
  const { deltaX, deltaY, ctrlKey, metaKey } = event;
  // Only this old field tells them apart: a wheel moves in notches of 120.
  const isNotch = deltaX === 0 && (event as WheelEvent & { wheelDeltaY: number }).wheelDeltaY % 120 === 0;
  if (isNotch || ctrlKey || metaKey)
    viewport.zoomTo(viewport.zoom * Math.exp(-deltaY / (isNotch ? 500 : 100)), pointIn(stage.value!, event));
  else viewport.panTo([viewport.pan[0] - deltaX, viewport.pan[1] - deltaY]);
}

function onPress(press: PointerEvent): void {
  panels.isViewerActive = true;
  const isAltOnPicture = press.altKey && viewer.tool === 'move' && (press.target as Element).matches('.target');
  if (press.button !== 1 && !isAltOnPicture) return;
  press.preventDefault();
  press.stopPropagation();
  const [fromX, fromY] = viewport.pan;
  drag(press, { move: (_event, [x, y]) => viewport.panTo([fromX + x, fromY + y]) });
}

async function selectUnder(click: MouseEvent): Promise<void> {
  const layer = await layerUnder(canvasPoint(click));
  if (layer) selection.selectLayers([layer.id]);
}

function addText(click: MouseEvent): void {
  const [x, y] = canvasPoint(click);
  const position = [Math.round(x - viewport.canvas.width / 2), Math.round(y - viewport.canvas.height / 2)] as const;
  viewer.tool = 'move';
  layers.addText(position);
}

onMounted(() => stage.value!.prepend(rendering.canvas));
useResizeObserver(stage, ([entry]) => {
  const { left, top, width, height } = entry!.target.getBoundingClientRect();
  viewport.size = { width, height };
  viewport.corner = [left, top];
});
</script>

<template>
  <div
    ref="stage"
    class="cover stage"
    role="group"
    aria-label="Picture"
    :aria-busy="!preview.isSettled || thumbnails.isBusy"
    @wheel.prevent="onWheel"
    @pointerdown.capture="onPress"
    @pointermove="viewport.pointer = canvasPoint($event)"
    @pointerleave="viewport.pointer = undefined"
    @contextmenu="panels.openMenu($event, menu)"
  >
    <i
      class="frame"
      :style="{
        left: `${viewport.screenRect.x}px`,
        top: `${viewport.screenRect.y}px`,
        width: `${viewport.screenRect.width}px`,
        height: `${viewport.screenRect.height}px`,
      }"
    />
    <EyedropperOverlay v-if="eyedropper.request" />
    <div v-else-if="viewer.tool === 'text'" class="cover text-tool" @click="addText" />
    <template v-else-if="viewer.tool === 'move'">
      <MaskOverlay
        v-if="selection.isEditable && isMask(selection.effect)"
        :key="selection.nodeId"
        :layer-id="selection.layer!.id"
        :effect-id="selection.nodeId!"
      />
      <TransformOverlay v-else />
    </template>
    <div v-else-if="!selection.isEditable" class="cover" @click="selectUnder" />
    <CropOverlay v-else-if="viewer.tool === 'crop'" :key="selection.layer!.id" :layer-id="selection.layer!.id" />
    <MaskTool v-else :key="viewer.tool + selection.layer!.id" :layer-id="selection.layer!.id" :shape="viewer.tool" />
    <WipeHandle v-if="viewer.wipe !== undefined" />
    <ViewerStatus />
    <PixelReadout />
    <p v-if="hint" class="floating hint" role="status">{{ hint }}</p>
  </div>
</template>

<style scoped>
.stage {
  overflow: clip;
  background: var(--stage);

  & > :deep(canvas) {
    position: absolute;
  }
}

.frame {
  position: absolute;
  outline: 1px solid #ffffff14;
  pointer-events: none;
}

.text-tool {
  cursor: text;
}

.hint {
  position: absolute;
  top: 10px;
  left: 50%;
  max-width: 90%;
  padding: 5px 12px;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  translate: -50%;
  pointer-events: none;
}
</style>
