<!-- Click a layer to select it, and drag it or its grips. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { cornersOf, isEmpty, mapPoint, mapRect } from '@/shared/geometry';
import { pathToLayer } from '@/shared/layer-tree';
import type { Id } from '@/shared/project';
import { useDocument } from '../../stores/document/document';
import { useGeometry } from '../../stores/document/geometry';
import { hasWords, useLayers } from '../../stores/document/layers';
import { usePanels } from '../../stores/shell/panels';
import { usePlayback } from '../../stores/timeline/playback';
import { useSelection } from '../../stores/document/selection';
import { useViewport } from '../../stores/viewer/viewport';
import { dragEdit, dragGesture } from '../drag';
import BoxHandles from './BoxHandles.vue';
import { layerUnder } from './layer-under';
import MotionPath from './MotionPath.vue';
import { canvasPoint, layerSpace } from './spaces';
import { boxAround, moving, resizing, rotating, type EditAt } from './transforming';
import { resizingTogether, rotatingTogether } from './transforming-together';

const doc = useDocument();
const geometry = useGeometry();
const layers = useLayers();
const panels = usePanels();
const playback = usePlayback();
const selection = useSelection();
const viewport = useViewport();
const guides = shallowRef<readonly (number | undefined)[]>([]);

const boxes = computed(() =>
  (playback.isPlaying ? [] : selection.layers).flatMap((layer) => {
    const space = layerSpace(layer.id);
    return space && !isEmpty(space.size) ? { layer, space, box: geometry.boxOf(layer) } : [];
  }),
);
const gripped = computed(() => (selection.ids.length === 1 && selection.isEditable ? boxes.value[0] : undefined));
const sharedBox = computed(() => {
  const box = selection.ids.length > 1 && !playback.isPlaying ? boxAround(layers.movable()) : undefined;
  return box && !isEmpty(box) ? box : undefined;
});
const guideAt = computed(() => mapPoint(viewport.toScreen, [guides.value[0] ?? 0, guides.value[1] ?? 0]));

/** A press inside a selected group keeps the group. Gives what was under the press, if that was selected before. */
async function selectUnder(press: PointerEvent): Promise<Id | undefined> {
  const layer = await layerUnder(canvasPoint(press));
  const selected = layer && pathToLayer(doc.project.layers, layer.id).find(({ id }) => selection.ids.includes(id));
  if (selected) selection.selectNode(undefined);
  else if (!press.shiftKey) selection.selectLayers(layer ? [layer.id] : []);
  else if (layer) selection.toggleLayer(layer.id);
  return selected?.id;
}

/** Finding the layer takes the GPU a moment, so the drag catches up once it is known, also if it has ended by then. */
function press(event: PointerEvent): void {
  let editAt: EditAt | undefined;
  let latest: PointerEvent | undefined;
  let hasEnded = false;
  const follow = () => editAt && latest && doc.applyFromStart('Move', editAt(latest));

  const selecting = selectUnder(event);
  void selecting.then(() => {
    editAt = moving(event, (lines) => (guides.value = hasEnded ? [] : lines));
    follow();
  });
  dragGesture(event, {
    move(moved) {
      latest = moved;
      follow();
    },
    end(outcome) {
      [hasEnded, guides.value] = [true, []];
      if (outcome === 'cancelled') latest = undefined;
      // Only a click deselects, since Shift also keeps a drag to one axis.
      if (outcome === 'clicked' && event.shiftKey) void selecting.then((id) => id && selection.toggleLayer(id));
    },
  });
}

function editWords(): void {
  if (!selection.layer || !hasWords(selection.layer)) return;
  panels.inspectorTab = 'layer';
  panels.typingId = selection.layer.id;
}
</script>

<template>
  <svg class="cover drawing">
    <rect class="target" width="100%" height="100%" @pointerdown="press" @dblclick="editWords" />
    <polygon
      v-for="{ layer, space, box } in boxes"
      :key="layer.id"
      class="outline"
      :points="cornersOf(box).map(space.toStage).join(' ')"
    />
    <template v-if="gripped">
      <MotionPath :layer="gripped.layer" />
      <BoxHandles
        :box="gripped.box"
        :to-stage="gripped.space.matrix"
        can-turn
        @resize="(event, side) => dragEdit(event, 'Scale', resizing(event, gripped!.layer, gripped!.space, side))"
        @turn="dragEdit($event, 'Rotate', rotating($event, gripped.layer))"
      />
    </template>
    <template v-else-if="sharedBox">
      <rect class="outline shared" v-bind="mapRect(viewport.toScreen, sharedBox)" />
      <BoxHandles
        :box="sharedBox"
        :to-stage="viewport.toScreen"
        can-turn
        keeps-shape
        @resize="(event, side) => dragEdit(event, 'Scale', resizingTogether(event, sharedBox!, side))"
        @turn="dragEdit($event, 'Rotate', rotatingTogether($event, sharedBox))"
      />
    </template>
    <line v-if="guides[0] !== undefined" class="guide" :x1="guideAt[0]" :x2="guideAt[0]" y2="100%" />
    <line v-if="guides[1] !== undefined" class="guide" :y1="guideAt[1]" :y2="guideAt[1]" x2="100%" />
  </svg>
</template>

<style scoped>
.shared {
  stroke-dasharray: 4 4;
}

.guide {
  stroke: #ff5fd2;
}
</style>
