<!-- Click a layer to select it, and drag it or its grips. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { cornersOf, mapPoint } from '@/shared/geometry';
import { pathToLayer } from '@/shared/layer-tree';
import { useDocument } from '../../stores/document';
import { usePanels } from '../../stores/panels';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { useViewport } from '../../stores/viewport';
import { dragEdit, dragGesture } from '../drag';
import { gripsOf, stalkOf } from './box-grips';
import GripHandle from './GripHandle.vue';
import { layerUnder } from './layer-under';
import { canvasPoint, layerSpace } from './spaces';
import { boxOf, moving, resizing, rotating } from './transforming';

const doc = useDocument();
const panels = usePanels();
const playback = usePlayback();
const selection = useSelection();
const viewport = useViewport();
const guides = shallowRef<readonly (number | undefined)[]>([]);

const boxes = computed(() =>
  (playback.isPlaying ? [] : selection.layers).flatMap((layer) => {
    const space = layerSpace(layer.id);
    return space ? { layer, space, box: boxOf(layer, space) } : [];
  }),
);
const gripped = computed(() => (selection.ids.length === 1 && selection.isEditable ? boxes.value[0] : undefined));
const stalk = computed(() => gripped.value && stalkOf(gripped.value.box, gripped.value.space.matrix));
const guideAt = computed(() => mapPoint(viewport.toScreen, [guides.value[0] ?? 0, guides.value[1] ?? 0]));

/** A press inside a selected group keeps the group. */
async function selectUnder(press: PointerEvent): Promise<void> {
  const layer = await layerUnder(canvasPoint(press));
  const isSelected = layer && pathToLayer(doc.project.layers, layer.id).some(({ id }) => selection.ids.includes(id));
  if (press.shiftKey && layer && !isSelected) selection.toggleLayer(layer.id);
  else if (!isSelected) selection.selectLayers(layer ? [layer.id] : []);
  else selection.selectNode(undefined);
}

/** Finding the layer takes the GPU a moment, so the drag catches up once it is known, also if it has ended by then. */
function press(event: PointerEvent): void {
  let editAt: ReturnType<typeof moving> | undefined;
  let latest: PointerEvent | undefined;
  let hasEnded = false;
  const follow = () => editAt && latest && doc.applyFromStart('Move', editAt(latest));

  void selectUnder(event).then(() => {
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
    },
  });
}

function editWords(): void {
  if (selection.layer?.source.type !== 'text') return;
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
    <template v-if="gripped && stalk">
      <polyline class="outline" :points="stalk.join(' ')" />
      <GripHandle
        name="turn"
        :at="stalk[1]"
        is-round
        cursor="grab"
        @pointerdown="dragEdit($event, 'Rotate', rotating($event, gripped.layer))"
      />
      <GripHandle
        v-for="{ name, side, at, cursor } in gripsOf(gripped.box, gripped.space.matrix)"
        :key="name"
        :name="name"
        :at="at"
        :cursor="cursor"
        @pointerdown="dragEdit($event, 'Scale', resizing($event, gripped.layer, gripped.space, side))"
      />
    </template>
    <line v-if="guides[0] !== undefined" class="guide" :x1="guideAt[0]" :x2="guideAt[0]" y2="100%" />
    <line v-if="guides[1] !== undefined" class="guide" :y1="guideAt[1]" :y2="guideAt[1]" x2="100%" />
  </svg>
</template>

<style scoped>
.guide {
  stroke: #ff5fd2;
}
</style>
