<!-- The frame that the source, every effect and the output share. -->
<script setup lang="ts">
import type { Id } from '@/shared/project';
import type { Inspection } from '../../player/shown-picture';
import LiveThumbnail from '../controls/LiveThumbnail.vue';
import { useWiring } from './wiring';

defineProps<{
  label: string;
  summary: string;
  problem?: string;
  /** Undefined for the output, from which no wire leads. */
  nodeId?: Id;
  stage: Inspection | undefined;
  isSelected?: boolean;
}>();
defineEmits<{ press: [PointerEvent] }>();
const wiring = useWiring();
</script>

<template>
  <section class="card" :class="{ selected: isSelected }" :aria-label="label" :data-node="nodeId">
    <header class="row" @pointerdown="$emit('press', $event)">
      <LiveThumbnail :stage="stage" :width="56" :height="32" />
      <div class="grow titles">
        <b class="row"
          ><slot name="name">{{ label }}</slot></b
        >
        <span class="clipped dim" :data-tip="summary">{{ summary }}</span>
      </div>
      <div class="row actions" @pointerdown.stop @dblclick.stop><slot name="actions" /></div>
      <i
        v-if="nodeId"
        class="port"
        :class="{ wired: wiring.isTapped(nodeId) }"
        data-out
        data-tip="Drag to an input of a node below"
        @pointerdown.stop="wiring.dragFromNode($event, nodeId)"
      />
    </header>
    <p v-if="problem" class="bad problem" role="note">{{ problem }}</p>
    <div v-if="$slots.default" class="body"><slot /></div>
    <i v-if="nodeId" class="outlet" @pointerdown.stop="wiring.dragFromNode($event, nodeId)" />
  </section>
</template>

<style scoped>
.card {
  position: relative;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--card);

  &.selected {
    border-color: var(--accent);
  }

  &:hover .port {
    opacity: 1;
  }
}

header {
  position: relative;
  gap: 8px;
  height: 46px;
  padding: 0 9px 0 7px;
}

.titles {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.actions {
  gap: 2px;
}

.body,
.problem {
  padding: 0 6px 7px 10px;
}

.problem {
  overflow-wrap: anywhere;
  user-select: text;
}

.port:not(.wired) {
  opacity: 0;
}

/* The main wire leaves from the foot of a card and arrives at the head of the next. */
.outlet,
.card:not(:first-of-type)::before {
  content: '';
  position: absolute;
  z-index: 1;
  left: 30px;
  width: 10px;
  height: 10px;
  box-sizing: border-box;
  border: 2px solid var(--panel);
  border-radius: 50%;
  background: #8a8a93;
}

.card::before {
  top: -5px;
}

.outlet {
  bottom: -5px;
  cursor: crosshair;

  &:hover {
    background: var(--wire);
  }
}

.card:not(:first-of-type, .rewired)::after {
  content: '';
  position: absolute;
  bottom: 100%;
  left: 34px;
  width: 2px;
  height: 20px;
  background: #8a8a93;
}

:deep(.port) {
  position: absolute;
  z-index: 2;
  top: calc(50% - 5px);
  left: -6px;
  width: 10px;
  height: 10px;
  border: 1.5px solid var(--wire);
  border-radius: 50%;
  background: var(--panel);
  cursor: crosshair;

  &::after {
    content: '';
    position: absolute;
    inset: -8px;
  }

  &.wired,
  &:hover {
    background: var(--wire);
  }
}
</style>
