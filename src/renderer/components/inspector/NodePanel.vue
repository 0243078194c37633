<script setup lang="ts">
import { nextTick, shallowRef, useTemplateRef, watch } from 'vue';
import { moveEffect } from '@/shared/edits/effects';
import type { Id, Layer } from '@/shared/project';
import { fileOf } from '@/shared/sources';
import { useDocument } from '../../stores/document/document';
import { useMedia } from '../../stores/document/media';
import { usePanels } from '../../stores/shell/panels';
import { useSelection } from '../../stores/document/selection';
import CommandButton from '../controls/CommandButton.vue';
import { drag, pointIn } from '../drag';
import { describeBlending } from '../layer-summary';
import EffectNode from './EffectNode.vue';
import NodeCard from './NodeCard.vue';
import NodeWires from './NodeWires.vue';
import SourceNode from './SourceNode.vue';

const { layer } = defineProps<{ layer: Layer }>();
const doc = useDocument();
const media = useMedia();
const panels = usePanels();
const selection = useSelection();
const list = useTemplateRef('list');
/** The card in hand, and the gap that it would drop into, at `top` in the list. */
const moving = shallowRef<{ id: Id; offset: number; gap: number; top: number }>();

function dragCard(press: PointerEvent, id: Id): void {
  if (press.button !== 0) return;
  const cards = [...list.value!.querySelectorAll<HTMLElement>('section')].slice(1);
  const [, heldAt] = pointIn(list.value!, press);
  drag(press, {
    scrolls: list.value!.closest('.content')!,
    move(event) {
      const [, y] = pointIn(list.value!, event);
      const gap = cards.slice(0, -1).filter((card) => card.offsetTop + card.offsetHeight / 2 < y).length;
      moving.value = { id, offset: y - heldAt, gap, top: cards[gap]!.offsetTop };
    },
    end(outcome) {
      if (outcome === 'dragged') doc.apply('Move node', moveEffect(layer.id, id, moving.value!.gap));
      moving.value = undefined;
    },
  });
}

// A node that was just added comes into sight. One that was clicked must not move under the pointer.
watch(
  () => layer.effects.length,
  async (count, before) => {
    await nextTick();
    if (count > before) list.value?.querySelector('.selected')?.scrollIntoView({ block: 'nearest' });
  },
);
</script>

<template>
  <div ref="list" class="nodes" @pointerdown.self="selection.selectNode(undefined)">
    <SourceNode :layer="layer" />
    <EffectNode
      v-for="effect in layer.effects"
      :key="effect.id"
      :layer="layer"
      :effect="effect"
      :class="{ moving: moving?.id === effect.id }"
      :style="moving?.id === effect.id ? { translate: `0 ${moving.offset}px` } : undefined"
      @press="dragCard($event, effect.id)"
    />
    <NodeCard
      label="Output"
      :summary="describeBlending(layer)"
      :stage="undefined"
      @dblclick="panels.inspectorTab = 'layer'"
    />
    <div v-if="layer.effects.length === 0 && !media.isSoundOnly(layer)" class="suggestions">
      <CommandButton v-if="fileOf(layer)" id="node.removeBackground">Key out a screen</CommandButton>
      <CommandButton id="node.presets">Browse presets</CommandButton>
    </div>
    <i v-if="moving" class="gap" :style="{ top: `${moving.top}px` }" />
    <NodeWires :layer="layer" />
  </div>
</template>

<style scoped>
.nodes {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
  padding: 1px 4px 24px 34px;
  overflow: clip;

  & > section {
    scroll-margin: 12px;
  }
}

.moving {
  z-index: 3;
  opacity: 0.8;
  box-shadow: var(--shadow);
  cursor: grabbing;
}

.gap {
  position: absolute;
  z-index: 4;
  inset-inline: 34px 4px;
  height: 2px;
  margin-top: -10px;
  background: var(--accent);
}

.suggestions {
  display: flex;
  justify-content: center;
  gap: 8px;
}
</style>
